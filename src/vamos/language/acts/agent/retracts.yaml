definition: >-
  Takes back or corrects something that it said earlier.
future: true
deniable: false
phrases: [
  correction, I misspoke, I misread, my mistake, my error, my bad, I was wrong, I was mistaken,
  scratch that, take that back, ignore that, disregard, I meant, should have said, let me correct,
  spoke too soon, wrong account,
]
examples: |
  Make that the fifth, not the fourth.
  I mixed those up.
  Correction, it's $84.20.
  Sorry, I misspoke.
  My bad, wrong bill.
  Oops, scratch that.
  Wait, I read the wrong line.
  I had that backwards.
  Actually, that's not right.
  Forget what I just said.
  I gave you the wrong date a moment ago.
  I need to correct myself.
  I spoke too soon, it did not go through.
  Please disregard my previous statement.
  I must amend the figure that I quoted.
  I was in error.
near_misses: |
  Is that correct?
  Sorry about the wait.
  That zip code is wrong.
  You were charged the wrong amount.
  Actually, your usage went down.
