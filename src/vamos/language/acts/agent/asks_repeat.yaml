definition: >-
  Says that it did not hear or understand, asks the caller to repeat, or asks whether they are
  still there.
future: true
offered: true
deniable: false
phrases: [
  repeat, say that again, say it again, one more time, not catch, not hear, not understand,
  come again, pardon, still there,
]
