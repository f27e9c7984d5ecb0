definition: >-
  Asks what the caller needs, or whether there is anything else.
future: true
offered: true
deniable: false
phrases: [
  anything else, anything more, anything further, something else, something more, what else,
  other question*, more question*, further question*, additional question*, any questions,
  other thing, other request, other concern, further concern, other issue, other matter, other help,
  another matter, another question, another request, another issue, further matter,
  more help, further help, further assistance, additional assistance, any other ... you, else I can,
  else can I, else we can, how can I ... help, how may I ... help, how could I help,
  how can we help, how may we help, how can I ... assist, how may I ... assist, how can we assist,
  how may we assist, how might I, how else, be of service, be of assistance, be of further,
  direct your call, what can I do, what may I do, what can we do, what can I help, what may I help,
  what can I assist, what can I get, can I help you today, assist further, assist you further,
  help further, help you further, will that be all, will that be everything, would that be all,
  is that all, is that everything, is that it for, will that be it, are you all set, are we all set,
  are we done, are we all done, what do you need help, what do you need today, what brings you,
  what is next, what is going on, what is up, on your mind, what is the problem, what is the issue,
  what is your question, what is the call, what are you calling, why you are calling,
  what seems to be the, what would you like to do, what do you want to do,
  what would you like me to do, what would you like help, what would you like to know,
  what you would like to do, reason for your call, reason for the call,
  how would you like to proceed, next request, next question, another question, another request,
  state your request, have I covered, have we covered, have I answered, does that cover,
  does that help, did that help, does that answer, did that answer, does that make sense,
  does that clear, any other business, any further,
  that enough, that address your, that resolve your, that settle, try to help with, that sufficient,
  your business today, remaining matter, whole of your,
]
opposite: [
  or something else, one more question, one more thing, few more question*, two more question*,
  couple more question*, couple of more question*, one other thing, is that all right,
  is that all correct, is that all okay, is that all accurate, that is what is, here is what is,
  before anything else, or anything else on, what is the problem with, what is the issue with,
  what is going on with, see what is going on, find out what is going on, not ... anything else,
  not ... anything more, would that be all right, will that be all right,
  is that what you would like, one more piece,
  unless ... something else, unless ... anything else,
]
examples: |
  How can I help you today?
  How may I be of assistance?
  What can I do for you?
  What do you need?
  What's up?
  Whatcha need?
  What's this about?
  What are we looking at today?
  What can I take off your plate?
  What has you calling in today?
  To what do I owe the pleasure of your call?
  Please tell me the nature of your enquiry.
  Tell me what you need.
  Go ahead, I'm listening.
  Fire away.
  Hit me.
  Where would you like to start?
  So what did you want to sort out?
  What were you hoping to get done?
  Anything else?
  Else?
  More?
  Next?
  That all?
  That it?
  That everything?
  Is that it?
  All good, or is there more?
  We done?
  You good, or need something more?
  Need anything?
  Need more help?
  Anything more for ya?
  What else you got?
  What's next on your list?
  Got any other questions?
  Questions?
  Is there anything else I can help you with today?
  Was there something else you wanted to go over?
  Can I do anything more for you while I have you?
  May I assist further?
  May I be of any further service?
  May I help with another matter?
  Do you require further assistance?
  Do you require anything additional today?
  Is there any other matter with which I may assist?
  Is there a further enquiry?
  Will there be anything further?
  Shall that be all for today?
  Does that conclude your business today?
  Have I addressed all of your concerns?
  Have I taken care of everything for you?
  Did I get you everything you needed?
  Is that everything on your list?
  Let me know if you need anything else.
  Just shout if there's more.
  I'm here if there is anything more you need.
  Does that help?
  Does that clear things up?
  Does that answer your question?
  Make sense?
  Is that clear?
  Does that explain it?
  Is that what you needed to know?
  Would you like help with anything else?
  Can I help with anything else on your account?
near_misses: |
  One more thing, what's your zip code?
  I can't do anything else until you are verified.
  Nothing else has changed.
  Do you have another card?
  Any other day that would suit you?
  What do you need the extension for?
  I can help with that.
  I also need one more piece of information.
  Is that what you'd like to do?
  Would that be all right?
  Just one more detail.
  Do you need a replacement?
  Will you need parking?
  Any allergies we should know about?
  Any seating preference?
  Is there another card we could try?
  Is there a reason for the cancellation?
  What would you like to pay?
  Do you need more time?
  What are you in the mood for?
  What would you like to order?
  What sounds tasty?
  Where do you want to go?
  What kind of place are you looking for?
  What type of doctor do you need?
  Where should I look?
