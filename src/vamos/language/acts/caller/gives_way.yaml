definition: >-
  Accepts with reluctance, or leaves it to the agent.
future: true
offered: true
deniable: false
phrases: [
  whatever it takes, whatever you, I suppose, I guess, if you must, if I must, if I have to,
  if that is the best, if that is all, so be it,
]
