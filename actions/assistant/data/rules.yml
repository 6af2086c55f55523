version: "3.1"

rules:
  - rule: Anything that is no command goes to the engine
    steps:
      - or: [{intent: argue}, {intent: out_of_scope}, {intent: nlu_fallback}]
      - action: action_take_turn
    wait_for_user_input: false

  - rule: Explain
    steps:
      - intent: greet
      - action: action_welcome
    wait_for_user_input: false

  - rule: Delete the debate
    steps:
      - intent: forget
      - action: action_forget
    wait_for_user_input: false

  - rule: Say once that an action could not run
    steps:
      - action: utter_failed
