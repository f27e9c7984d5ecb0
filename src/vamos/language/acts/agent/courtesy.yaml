definition: >-
  Asks something to which a yes changes nothing: leave to hold, to ask, to look or to explain.
future: true
offered: true
deniable: false
phrases: [
  you the ... account holder, you the ... cardholder, you the card holder, you the ... owner,
  you the patient, you the customer, this the account holder, this the cardholder,
  with the account holder, with the cardholder, you mind holding, you mind waiting, can you hold,
  could you hold, can you wait, you on hold, on a brief hold, you an existing, you a current,
  you a returning, you have an account, been here before,  are you ready,
  how are you, ask you a few, ask a few, ask you some, ask you a couple, me to check, me to look,
  me to explain, me to compare, me to go over, me to go through, me to walk you, me to read,
  me to review, me to pull, me to find, me to see, me to break, shall I check, shall I look,
  shall I explain, shall I go over, shall I read, should I check, should I look, should I explain,
  you ... call back, you ... call us back, give us a call back, you ... try again later,
  have a pen,
  are you okay, are you all right, are you safe, can you do that, will you do that, call back,
  calling back, call us back, you ... try again, me to repeat, you somewhere safe,
  help if I explain*, help if I broke, help if I went, help if I walked, help if I read,
  help if I check*, help if I look*, help if I compar*,
]
opposite: [
  are you ready to, are you ready for me, how are you paying, how are you going to pay,
  are you okay with, are you okay to, are you okay if, are you all right with, call back number,
  you like to try again, you want to try again,
]
examples: |
  Are you the account holder?
  You the cardholder?
  Is this your own account?
  Am I speaking with the primary cardholder?
  Are you an existing patient?
  Have you dined with us before?
  May I place you on a brief hold?
  Mind holding a sec?
  Can you hang on a minute?
  Would you be so kind as to hold the line?
  Do you have a moment while I look?
  Can I ask you a few security questions?
  Okay if I verify you first?
  Ready?
  Got a pen?
  Do you have something to write with?
  How are you today?
  How's it going?
  Would it help if I broke that down?
  Want the breakdown?
  Want me to walk you through it?
  Shall I go over the charges with you?
  Would you like me to check what else is open?
  Would you like to hear the details?
  Could you call us back a little later?
  Can you try again in an hour?
  Can you do that right now?
  Can you call 911 right away?
  Are you somewhere you can talk?
  Do you have the phone with you?
near_misses: |
  Do you have your account number with you?
  Are you ready for me to charge it?
  Shall I put a hold on the card?
  Only the account holder can do that.
  Please call back later.
