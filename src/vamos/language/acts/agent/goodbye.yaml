definition: >-
  Says goodbye, and so ends the call.
future: true
deniable: false
phrases: [
  goodbye, good bye, bye, have a ... day, have a ... evening, have a ... night, have a good one,
  have a ... weekend, take care now, farewell,
]
