definition: >-
  Says that it did not hear or understand, or asks the caller to repeat.
future: true
offered: true
deniable: false
phrases: [
  not catch, not quite catch, not fully catch, not get that, not quite get, not get all, not get your,
  not get the, not hear, not quite hear, not understand, not quite understand, not follow,
  not quite follow, not make that out, not make out, say that again, say it again, say again,
  try that again, give me that again, have that again, once more, one more time, you repeat,
  please repeat, repeat that, repeat it, repeat your, repeat the, mind repeating, rephrase, slower,
  more slowly, louder, speak up, only got, only caught, only heard, invalid, unrecognized,
  come again, pardon, I missed, breaking up, broke up, cut out, trouble hearing,
  not sure I understood, not sure I understand, not sure I follow, not sure I caught,
  not sure I heard, not sure what you,
]
opposite: [
  let me repeat, I will repeat, to repeat that back, not get the card, not get your card,
  not get the letter, not get the email, not hear back, not hear from, pardon the wait,
  pardon the delay,
]
examples: |
  Sorry, I didn't catch that.
  Sorry?
  Huh?
  What?
  What was that?
  Again?
  Say again?
  Come again?
  Repeat, please.
  Missed that.
  Didn't get that.
  Run that by me again?
  You cut out there.
  You lost me.
  Hit me with that one more time.
  The line crackled a bit.
  It's a little hard to hear you.
  Could you say that once more for me?
  Would you mind going a bit slower?
  I only caught part of that number.
  I'm not sure what you mean.
  Could you put that another way?
  I beg your pardon?
  I regret that I did not understand your request.
  Would you kindly restate that?
  That was not audible.
  That is not a valid entry.
  Whoa, too fast.
  Number again?
  One more time?
  Didn't copy.
  I didn't get the last part.
near_misses: |
  Again, that's 555-0123.
  Once more, the number is 4 8 2 1.
  To repeat, it's due on the fifth.
  Let me repeat that back to you.
  I understand.
  Thanks for going through that again.
  Please try again tomorrow.
  Sorry about that.
  Thanks again for calling.
  Sorry, I can't do that.
