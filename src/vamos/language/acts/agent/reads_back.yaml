definition: >-
  Repeats details for the caller to confirm.
future: true
offered: true
deniable: false
phrases: [
  is that ... correct, is that right, is that all right with, is that still right, is this correct,
  is this right, is that accurate, is everything correct, is everything right, is all of that,
  are those ... correct, are these ... correct, does that sound right, does that look right,
  is that so, is that the one, is this the one, is that the right, is that what you,
  did I get ... right, did I get that, do I have ... right, have I got ... right, did I hear,
  did you say, do you mean, did you mean, just to confirm, let me confirm, just confirming,
  please confirm that, can you confirm that, could you confirm that, if that is right,
  if that is correct, yes or no, does that match, does everything look, look good, look right,
]
examples: |
  Is that correct?
  Correct?
  Right?
  That right?
  Yes?
  Yeah?
  Confirm?
  Confirmed?
  Got that right?
  Sound right?
  All correct?
  Still current?
  Still good?
  Still your address?
  That the one?
  That you?
  That's the 4242 card, yeah?
  The one ending in 5366?
  Card 8019?
  4821-39070?
  Maria Lopez?
  March 16th at 4?
  Table for four, Friday, 7 pm?
  New card to 12 Elm Street, York?
  Ship to 410 Spring Street?
  Still at 88 Mill Road?
  Email is pat@example.com, right?
  The $79.25 one from Sunny Flowers?
  So ten days?
  So you want twelve months?
  You mean the February bill?
  You're after the newest bill, yeah?
  Did I get everything right?
  Did I hear that correctly?
  Have I understood you correctly?
  Am I right that you want to cancel?
  Am I speaking with Dana Young?
  Is this Jordan?
  Is that still the best email for you?
  Is that where you'd like it sent?
  Is 881 Market Street the right address?
  Is your phone number still 215-555-0133?
  Is this about your appointment on the tenth?
  Are we talking about your debit card?
  Does that match what you have?
  Does everything look right to you?
  Is that the charge you mean?
  Are those details accurate?
  Is the foregoing information correct?
  Would you kindly confirm that this is accurate?
  Please confirm that these details are correct.
  Please confirm.
  Can you confirm that address is current?
  We good?
  You good?
  All set?
  All good?
  That still you?
  That still good?
  Still the best number?
  Those details okay?
  Look okay?
  With me so far?
  Are we agreed?
  Is that so?
near_misses: |
  Can you confirm your date of birth?
  Please confirm your account number.
  That's correct.
  Your booking is confirmed.
  Thanks for confirming.
  All right.
  Your confirmation number is 77812.
