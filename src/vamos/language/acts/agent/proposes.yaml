definition: >-
  Proposes or offers a change, or asks for a go-ahead, so that a yes would authorise it.
future: true
offered: true
deniable: false
phrases: [
  shall I, should I, would you like me to, would you like to, do you want me to, want me to,
  do you want to, may I proceed, may I go ahead, can I go ahead, okay to, is that okay,
  is that all right, does that work, would that work, sound good, do you authorize, do you agree,
  do I have your, would you like that, like to proceed,
]
