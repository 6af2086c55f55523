version: "3.1"

# A message has an intent only if it is, as a whole, one of that intent's examples. Any other is `argue`.
nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - good morning
      - good evening
      - start
      - help
      - what can you do
      - how does this work
  - intent: forget
    examples: |
      - forget me
      - delete my debate
      - delete my data
  - intent: argue
    examples: |
      - I concede that zoos breed rare species, but few are ever released
      - Stop and search wrecks trust in the police
