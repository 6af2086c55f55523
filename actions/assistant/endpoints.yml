action_endpoint:
  url: ${ACTIONS_URL}
  token: ${ACTIONS_TOKEN}
