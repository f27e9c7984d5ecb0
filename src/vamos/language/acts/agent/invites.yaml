definition: >-
  Asks what the caller needs, or whether there is anything else.
future: true
offered: true
deniable: false
phrases: [
  anything else, anything more, anything further, something else, what else, any other,
  how can I help, how may I help, how can I assist, how may I assist, what can I do,
  what can I help, assist further, assist you further, will that be all, is that all,
  is that everything, what do you need, what brings you,
]
