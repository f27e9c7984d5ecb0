definition: >-
  Says goodbye, or that there is nothing more.
future: true
deniable: false
phrases: [
  goodbye, good bye, bye, that is all, that is everything, that will be all, nothing else,
  have a ... day,
]
