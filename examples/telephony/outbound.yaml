# The agent places these calls. With an empty greeting, it waits for the far end to speak.
scenarios: outbound
channels: [text]
agents:
  reminder: {type: function, function: "reminder.py:reply", greeting: ""}
gate: {min_pass_rate: 1}
