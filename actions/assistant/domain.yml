version: "3.1"

intents: [argue, greet, forget]

slots:
  motion: {type: any, mappings: [{type: custom}]}
  side: {type: any, mappings: [{type: custom}]}

# The engine reads the answers, so that "THW ban zoos, I'm against" fills both slots.
forms:
  debate_form:
    required_slots: [motion, side]

actions:
  - action_take_turn
  - action_welcome
  - action_forget
  # Rasa runs these three for a typed /restart, /back or /session_start. Here they take a turn.
  - action_restart
  - action_back
  - action_session_start

responses:
  utter_welcome:
    - text: >-
        I'm Rejoinder, and I'll argue the other side of any motion. You can say "switch sides", "new motion" or
        "sum up" at any time. Your debate is kept for a while so that you can come back, and "forget me" deletes it.
  utter_ask_motion:
    - text: "Or take one of these:"
      buttons:
        - {title: Ban zoos, payload: This House would ban zoos}
        - {title: Votes at 16, payload: This House would lower the voting age to 16}
        - {title: Ban homework, payload: This House would ban homework}
  utter_ask_side:
    - text: "Your side:"
      buttons:
        - {title: For, payload: for}
        - {title: Against, payload: against}
  utter_outside_writer:
    - text: What you say here is also sent to an outside writing service, which words some of my replies.
  utter_forgotten:
    - text: Your debate is deleted. Give me a motion whenever you want another.
  utter_full:
    - text: Say "forget me" to clear this debate and start afresh.
  utter_failed:
    - text: I couldn't reach my debating engine, so that went unanswered. Please send it again in a moment.

# A session is only Rasa's record of messages, which a short one keeps small. The debate goes on.
session_config:
  session_expiration_time: 10
  carry_over_slots_to_new_session: false
