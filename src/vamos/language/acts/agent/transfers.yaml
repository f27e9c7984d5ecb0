definition: >-
  Says that it is now passing the call to a person or another department.
future: true
phrases: [
  transfer you, transfer your call, transferring, connect you, connecting you, put you through,
  putting you through, hand* you over, pass* you,
]
