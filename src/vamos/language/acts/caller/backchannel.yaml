definition: >-
  Only shows that they are listening.
future: true
deniable: false
phrases: [
  mm, mhm, mm hmm, uh huh, hmm, I see, got it,
]
