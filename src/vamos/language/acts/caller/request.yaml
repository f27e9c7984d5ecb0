definition: >-
  Asks the agent for something: to do a thing, or to answer a question.
future: true
offered: true
deniable: false
phrases: [
  I'd like, I want, I need, can you, could you, can I, could I, tell me, what is, how much,
  when is, why, where, I am calling, help me,
]
