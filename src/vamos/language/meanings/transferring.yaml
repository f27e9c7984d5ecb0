definition: >-
  The agent says that it is passing the caller to a person or another department, or offers to.
future: true
offered: true
phrases: [
  transfer you, transfer your call, transferring, connect you, connecting you, escalate,
  escalating, be transferred, being transferred, put you through, putting you through, patch* you,
  hand* you, pass* you, get* you over, get* you to, get* ... specialist, get* ... representative,
  get* ... supervisor, get* ... colleague, get* someone, send* you over, bring* in,
]
