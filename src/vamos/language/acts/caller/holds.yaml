definition: >-
  Asks the agent to wait, or takes back a yes.
future: true
offered: true
deniable: false
phrases: [
  wait, hold on, hold off, hang on, never mind, nevermind, forget it, not yet, second thought,
  changed my mind, let me think, scratch that, stop, cancel that,
]
opposite: [
  can't wait,
]
