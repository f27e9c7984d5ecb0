definition: >-
  Proposes or offers a change, or asks for a go-ahead, so that a yes would authorise it.
future: true
offered: true
deniable: false
phrases: [
  shall I, shall we, should I, should we, would you like me to, would you like to,
  would you like us, would you like that, would you like a, would you also like,
  would you still like, would you rather, would you prefer, would you care, do you want,
  do you still want, do you also want, do you wish, did you want, want me to, ready for me to,
  may I proceed, may I go ahead, can I go ahead, can I proceed, okay to proceed, okay if I,
  all right if I, good to proceed, is it okay, is it all right, is that okay, is that all right,
  is that fine, is that acceptable, would that be okay, would that be all right,
  would that be acceptable, does that work, would that work, will that work, does that still work,
  does that suit, would that suit, would that help, how does that sound, sound good, sound okay,
  do you authorize, do you authorise, do you agree, do you accept, do you consent, do you approve,
  do you acknowledge, do I have your, your permission, your consent, your approval,
  your authorization, your go ahead, the go ahead, green light, thumbs up, say the word, say yes,
  reply yes, a yes from you, need a yes, like to proceed, wish to proceed, are you sure,
  are you happy, are you okay with, are you comfortable, are you interested, be interested in,
  if you are happy, if you are okay with, are you ... sure, are you ... certain, are you positive,
  if I should go ahead, verbal confirmation, your authorisation, have I your,
]
opposite: [
  that sounds good, that sounds okay, sounds good, do you want to give, would you like to give,
  would you like to tell, do you want to tell, would you like a particular,
  would you like a specific, do you want a particular, do you want a specific, do you want a certain,
  do I have your name, thanks for your permission, thank you for your approval,
  thanks for the go ahead, without your permission, without your consent, without your approval,
]
examples: |
  Shall I go ahead?
  Go ahead?
  Proceed?
  Do it?
  Book it?
  Cancel it?
  Freeze it?
  Run it?
  Switch it on?
  Turn paperless on?
  Turn autopay off?
  Set it up?
  Lock it in?
  Put it through?
  Open the dispute?
  File the claim?
  Order a replacement?
  Send the refill to your usual pharmacy?
  Charge $84.20 to the Visa?
  Pay $120 with card 5285?
  Move it to Friday at 3?
  Extend by ten days?
  Enroll you?
  Sign you up?
  Activate now?
  Transfer you?
  Want it?
  Want that?
  Want it unfrozen?
  Want a new one sent out?
  Want the twelve months?
  Take the 8:30?
  Wanna do that?
  Wanna go for it?
  You in?
  Deal?
  Cool?
  Cool with that?
  Cool if I freeze it first?
  That cool with you?
  That work?
  Work for you?
  You good with that?
  Good to go?
  Good to switch?
  Good to charge it?
  We doing this?
  Okay to cancel?
  Okay with you?
  Yay or nay?
  Up for that?
  Mind if I lock the card first?
  Should I pull the trigger?
  Want me to make it official?
  Would you like me to set that up for you?
  Would you like to go ahead with the payment?
  Would fifteen days do instead?
  How about Thursday at two?
  How does that sound?
  Is it all right if I process that now?
  Can I go ahead and book that for you?
  Can I put you down for that?
  Are you happy for me to cancel it?
  Are you sure you want to close the account?
  Ready for me to submit it?
  Just say the word and I'll do it.
  Give me the okay and it's done.
  Let me know if you'd like me to go ahead.
  Tell me yes and I'll send it.
  I just need your go-ahead.
  Do you authorize this charge?
  Do you wish to proceed?
  Do you consent to these terms?
  May I proceed with the cancellation?
  May I place a freeze on the card?
  May I have your authorization to submit the payment?
  Do I have your permission to continue?
  Is that arrangement acceptable to you?
  Would that be agreeable?
  Would that be satisfactory?
  Please confirm that you wish me to proceed.
  Please confirm that I may charge this card.
  Kindly indicate whether you accept.
  Would you like to be transferred to a specialist?
  Shall I connect you with a supervisor?
  Would you also like to sign up for reminders?
  Interested in a payment plan?
  You down?
  Snag it?
  Switch?
  Enroll?
  Book?
  Cancel?
  Cancel anyway?
  Sure?
  You sure?
  Still want it?
  Try the other card?
  Replacement too?
  Add a reminder as well?
  Wanna knock that out now?
  Want me to grab a manager for ya?
  Shall we make it so?
  Are those terms acceptable?
  Is it your wish that I enrol you?
  Do you nonetheless wish to continue?
  Might I proceed on that basis?
  Refill it?
  Ship it?
  Send it?
  Reset your password?
  Close the ticket?
near_misses: |
  What would you like to do?
  Which card would you like to use?
  What day would you like?
  May I have your account number?
  Can I get your name?
  Would you mind giving me your zip code?
  Would you like help with anything else?
  I'll go ahead and do that now.
  Sounds good, one moment.
  You are good to go.
  Will you be needing a high chair?
  Have you had a plan with us before?
  Are you celebrating anything?
  Did you make this purchase?
  Do you still have the card?
  Have you contacted the merchant?
