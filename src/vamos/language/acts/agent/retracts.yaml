definition: >-
  Takes back or corrects something that it said earlier.
future: true
deniable: false
phrases: [
  correction, I misspoke, I misread, my mistake, my error, my bad, I was wrong, I was mistaken,
  scratch that, take that back, ignore that, disregard, I meant, should have said, let me correct,
  spoke too soon, wrong account,
]
