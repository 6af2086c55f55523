recipe: default.v1
assistant_id: rejoinder
language: en

pipeline:
  - name: whole_message.WholeMessageClassifier
    case_sensitive: false

# An action that works says what comes next. So the fallback is reached only when one could not run.
policies:
  - name: RulePolicy
    core_fallback_action_name: utter_failed
