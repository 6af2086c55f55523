# The channels that are open. For more, give --credentials a file of your own.
rest:

socketio:
  user_message_evt: user_uttered
  bot_message_evt: bot_uttered
  session_persistence: true
