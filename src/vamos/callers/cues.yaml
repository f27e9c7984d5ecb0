# Small words that shade a dialogue act. The acts themselves are in language/acts.
# Phrases are written as in a meaning: `*` ends a stem and `...` skips a few words.
# Where a phrase under `except` covers a match, that match does not count.

# Where a question begins in a sentence, if grammar does not show it.
opener:
  phrases: [
    please provide, please give, please tell, please say, please confirm, please enter, please key,
    please state, please spell, please repeat, please read, please share, please verify,
    please specify, please name, please choose, please select, please pick, please describe,
    please indicate, please mention, please suggest, please inform, please clarify, kindly,
    just say, just give, just tell, just confirm, go ahead and tell, go ahead and give,
    go ahead and say, go ahead and read, tell me, give me, read me, let me have your, let me get your,
    let me grab, let us start with your, let me know your, let me know the, let me know a,
    let me know what, let me know which, let me know where, let me know when, let me know how, let me know whether,
    let me know if that, let me know if you would like, let me know if you want, I need, we need,
    I will need, we will need, I would need, I just need, I also need, I still need, I first need,
    I will just need, I will also need, I will first need, I am going to need, I require,
    I will require, I shall require, I want to know, I would like to know, all I need is,
    enter your, state your, want me to, say yes, reply yes, sound good, sound okay, sound right,
    is it okay, is it all right, is this where, is that all right, would that be, does everything,
    is it the, let me know if I should, is that right, is that correct, is that okay, is that all, is that still, is that the,
    is that where, is that what, is that so, is this the, is all of that, is everything,
    does that, would that work, would that help, if there is anything, yes or no, okay to, okay if I,
    what works, good to proceed, if you are happy, if you are okay, if you are sure, mind giving,
    mind saying, anything else, anything more, how about, what about, how many, how does that sound,
  ]
  except: [
    give me a moment, give me a second, give me a sec, give me a minute, give me one, give me just a,
    I need a moment, I need a second, I need a minute, I will need a moment, I just need a moment,
    you want me to, that sound good, it sound good, sounds good, is how many, is okay to,
    kindly allow, kindly hold, kindly note, kindly call, kindly contact, kindly wait,
    before anything else, not ... anything else,
  ]
# "I need to freeze it" asks for nothing, though it has an opener.
own_task:
  phrases: [need to]
  except: [need to know, need to verify, need to confirm, need to get, need to ask]

# In a question: it asks for consent. These would mean nothing in a statement.
consent:
  phrases: [
    would you like, would you wish, can I, may I, can we, may we, should it, should the, go ahead,
    proceed, good to go, ready to go, are you ready to, are you able to do, are you able to pay,
    do you understand, does ... work, would ... work, will ... work, does ... suit, would ... suit,
    would ... help, how about, what about, if you would like, if you like, if you want, okay to,
    ready to, good to, want to, confirm and I, confirm so I, confirm before, confirm to proceed,
    is that good, your confirmation, acceptable, agreeable, satisfactory, your preference that,
    your wish, your leave, happy for me,
  ]
  except: [
    can I have, can I get, can I take, can I ask, can I know, can I grab, can I confirm,
    can I verify, can I start with, can I check your, can I please, can I also, can I just,
    may I have, may I get, may I take, may I ask, may I know, may I confirm, may I verify,
    may I start with, may I please, may I also, may I first, can we start with, can we verify,
    go ahead and tell, go ahead and give, go ahead and say, go ahead and read, go ahead and spell,
    go ahead and provide, go ahead with your, how about your, what about your,
    would you like to give, do you want to give, your confirmation number, your confirmation code,
  ]
# In a yes-or-no question: it really asks which.
preference:
  phrases: [
    particular, specific, a certain, any certain, preferred, preference, in mind, favorite,
    favourite, have you picked, have you chosen, have you decided, have you selected,
  ]
  except: [your preference that, keep in mind, keeping ... in mind, that in mind, bear* in mind]
# In a question: the values that it names are no read-back.
example:
  phrases: [such as, for example, for instance, e g, etc, like]
  except: [you like, would like]
# In an invitation: the last request is taken to be over.
more: [
  else, more, further, other, another, additional, all, everything, that, any questions, next, set,
  done,
]
# In an invitation: it also asks whether the answer was clear.
understanding: [
  make sense, that help, that clear, that answer, that explain, that cover, needed to know,
  that address, that enough,
]

# In an offer.
extra: [also, as well, too, another, other, instead, while I, while we, while you]
substitute: [
  you also, I also, you rather, instead, as well, while I have you, while you are, while we are,
  that up too, that too, want ... too,
]
alternative: [
  instead, shorter, smaller, longer, earlier, later one, another, other, different, alternative*,
]
same_matter: [
  go ahead, proceed, continue, confirm, finali*, agree, accept, sure, do it, do that, do this,
  set it, set that, book it, book that, want it, take it,
]
retry: [try ... again, try once more, try one more, retry, give it another]
anyway: [still want, still like, still wish, anyway, regardless]
transfer: [
  transfer* you, transfer* the call, transfer* your call, connect* you, put* you through,
  patch* you, get you over to, hand you, be transferred, be connected, a transfer, supervisor,
  manager, speak ... human, speak ... person, speak ... someone, speak ... agent,
  speak ... representative, speak ... specialist, speak ... colleague, speak ... team,
  talk ... human, talk ... person, talk ... someone, talk ... agent, talk ... representative,
  talk ... specialist, talk ... colleague, talk ... team,
]
# An option that changes nothing.
leave_it: [
  leave it, leave the, leave things, leave matters, leave everything, keep it, as it is, as is,
  hold off,
]
# An option to take where the brief has no preference.
usual: [standard, regular, usual, returning, existing, the same, on file]
# In a question: it asks what the caller would like, and not what is so.
wish: [you like, you want, you prefer, preference, preferred, should I, shall I, should we]
# In a yes-or-no question: whether the caller has a thing with it.
at_hand: [
  have ... in hand, have ... on hand, have ... with you, have ... on you, got ... with you,
  got ... on you, in your possession, in front of you, still have the, still have your,
  in your hand*,
]
# In a question: what the caller wanted cannot be had.
another_time: [
  another day, another date, another time, another slot, other day, other date, other time,
  different day, different date, different time, alternative date, alternative time,
]

# In a statement.
regret: [unfortunately, I am afraid, sorry but, sadly, regrettably, I regret, bummer]
# In a failure: it is the agent's system that failed, and not the caller's card.
outage: [system, is down, outage, calendar, our end, our side, technical]
failure: [did not go through, did not save, did not work, is down, are down, still down, failed]
emergency: ["911", nine one one, 9 1 1, emergency room, emergency services, ambulance]
another_card: [
  another card, different card, other card, alternative card, second card, backup card,
  other method, another method, another way to pay,
]
try_again:
  phrases: [
    again, once more, double check, attempt left, attempts left, attempts remain*, more try,
    another try, last try, more attempt,
  ]
  except: [thank* ... again, going through that again, call ... again, try again later]
filler: [
  hello, hi, hey, there, "yes", yeah, okay, sure, great, perfect, all right, certainly, absolutely,
  definitely, sorry, I am sorry, so sorry, wonderful, right, thanks, thank you, so much, very much,
  got it, of course, no problem, no worries, go ahead, oh, well, hmm, um, uh, er, so, and, good,
  excellent, awesome, understood, noted, you are, you have been, now, all, first,
]
# In an instruction: it mentions a step without asking for it now.
recap: [
  now that, since, thanks for, thank you for, you have, you already, do not, no need, is now,
  is already, was already, are now, has been, have been, if that does not, if it does not,
  if that fails,
]
keypad: [keypad, key pad, dial pad, dialpad, number pad, touch tone, touchtone]

# In a caller's request.
enquiry: [
  to know, to find out, to hear, to check, to understand, asking, calling about, wondering,
]
question: [how much, why, when is, when was, when does, when will, who is, what is, what do I owe]
change:
  phrases: [
    like to, want to, need to, love to, have to, please, can I, can you, can we, could I, could you,
    could we, may I,
  ]
  except: [
    like to know, like to ask, like to check, like to understand, like to find, like to hear,
    like to see, want to know, want to ask, want to check, want to understand, want to find,
    want to hear, want to see, need to know, need to ask, need to check, need to understand,
    need to find, can I ask, can I check, can you tell, can you explain, can you check,
    can you remind, can you look, could you tell, could you explain, could you check,
    could you remind, could you look, could I ask, may I ask, may I know, please tell,
  ]
missing: [
  lost, stole*, missing, misplaced, pickpocket*, can not find, never got it,
  left my,
]
move: [mov*, reschedul*, chang*, push, switch]
in_full: [in full, whole, entire, full amount, pay off, pay it off, all of]
