definition: >-
  Asks the caller for a piece of information, or to choose among options.
future: true
offered: true
deniable: false
phrases: [
  what is, what are, what was, which, may I have, may I get, can I have, can I get, could I have,
  could I get, give me, tell me your, provide, I need your, I will need, need the, how many,
  how much, what day, what time, what date, spell, confirm your, verify your, who am I,
]
