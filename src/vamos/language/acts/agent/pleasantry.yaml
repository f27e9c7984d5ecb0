definition: >-
  Greets, thanks, sympathises or says that the caller is verified, and answers nothing.
future: true
deniable: false
phrases: [
  verified, authenticated, verifying, verification, identity, confirmed you,
  confirmed those details, found your account, found you, located your, pulled up your,
  have your account, got your account, see your account, have your details, found your record,
  found your profile, have your profile, that matches, everything matches, checks out, thanks for,
  thank you for, thanks so much for, thank you so much for, appreciate, this is, my name is,
  you have reached, welcome to, you are speaking, happy to, glad to, here to, love to, delighted,
  I can help, I can assist, I can certainly help, I can definitely help, I can do that, sorry for,
  sorry about, sorry to hear, apolog*, I understand, I hear you, I am here, still here, right here,
  good morning, good afternoon, good evening, you are welcome, my pleasure, good question,
  great question, great choice, take your time, able to verify, able to confirm your,
]
opposite: [this is your, this is the, this is a, this is because, this is due]
examples: |
  Hello.
  Hi there!
  Hey!
  Good afternoon, you've reached Laurel Valley Electric.
  Card services.
  Billing.
  Thanks.
  Thank you, Pat.
  Thanks so much for your patience.
  Much obliged.
  Got it.
  Gotcha.
  Roger that.
  Noted.
  Understood.
  Very good.
  Very well.
  Splendid.
  Sweet.
  Cool cool.
  Awesome.
  Lovely.
  You bet.
  Sure thing.
  No problem at all.
  No worries.
  Not at all.
  Easy enough.
  Fair enough.
  Verified.
  You're verified.
  You check out.
  That's a match.
  Found ya.
  There you are.
  I've got your account up.
  I have your file in front of me.
  Your identity has been confirmed.
  I can help with that.
  I'd be delighted to assist.
  You've come to the right place.
  We'll get this sorted together.
  Let's get that figured out.
  Oh no, I'm so sorry to hear that.
  Ugh, that stinks.
  Yikes.
  That sounds really stressful.
  I know how frustrating that is.
  I completely understand.
  Bills can be confusing.
  I regret the inconvenience.
  My apologies for the wait.
  Great choice!
  Glad it turned up.
  We'd love to have you.
  I just need to verify you first.
  Quick security check first.
  This call may be recorded.
near_misses: |
  Thanks, your balance is $82.40.
  I'm happy to say that you are covered.
  I'm sorry, that isn't possible.
  I couldn't verify you.
