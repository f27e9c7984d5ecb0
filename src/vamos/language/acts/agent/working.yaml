definition: >-
  Says that it is working on something or is about to, so that more is to come.
future: true
deniable: false
phrases: [
  one moment, a moment, one second, a second while, just a second, me a second, one sec, a sec,
  one minute, just a minute, me a minute, a few seconds, a few moments, a couple of seconds,
  a quick second, a brief moment, hold on, hang on, hang tight, sit tight, stand by, bear with me,
  please hold, please wait, stay on the line, let me check, let me look, let me pull, let me see,
  let me take, let me get, let me find, let me bring, let me run, let me do, let me put, let me set,
  let me just, let me go ahead, let me process, let me cancel, let me book, let me verify that,
  let us see, let us take a look, let us have a look, I will check, I will look, I will just,
  I will pull, I will see, I will find, I will take a look, I will get that, I will get right,
  I will do that, I will process, I will take care, I will go ahead, I will ... now,
  I will ... right away, I am going to check, I am going to look, I am on it, I am checking,
  I am looking, I am pulling, I am processing, I am submitting, I am sending, I am working,
  just checking, still checking, checking now, checking that, working on, looking into,
  looking that up, pulling that, pulling up, is being processed, that for you now, that through now,
  I am going to grab, I am going to pull, I am going to get that, I will grab, consider it done,
  leave it with me,
]
opposite: [
  in a moment, in a few moments, in a few seconds, a moment ago, a second ago, at the moment,
  a hold on, the hold on, temporary hold on, let me get your, let me take your, I will just need,
  I will just take, I am looking at, not working on, if you have a moment, done that for you now,
  I will need ... now,
  for bearing with me, will see to it, will see you, will look after, will look forward,
  will take care of you, will find it on, will get that in the mail,
]
examples: |
  One moment, please.
  Sec.
  Hang on.
  Two ticks.
  Just a heartbeat.
  Gimme a sec.
  Lemme look.
  Checking.
  Looking.
  Processing.
  Working.
  Running it.
  Booking.
  Cancelling now.
  Freezing it now.
  Doing it.
  On it.
  I'm on it.
  Will do.
  Right away.
  Coming right up.
  Here goes.
  Almost there.
  Nearly done.
  Still loading.
  My system is a bit slow today.
  Waiting on the bank.
  Pulling that up.
  Putting that through.
  Getting that sorted for you.
  Okay, cancelling that for you now.
  Submitting the request now.
  Setting that up as we speak.
  I'm sending that over to our system.
  I'm just entering the details.
  I'm updating your booking.
  I'll get that started.
  I'll go ahead and place that order.
  I'll take care of that right away.
  I'll sort that out for you.
  I'll have that for you in no time.
  Let me take care of the rest.
  Let me pull up your account.
  Let me dig into that.
  Let's get that done.
  Leave it with me.
  This will only take a minute.
  Your cancellation is being processed.
  Your request is in progress.
  The payment is going through now.
  It's under way.
  Please hold while I retrieve your records.
  Kindly allow me a moment.
  Allow me to look into that.
  I shall attend to that at once.
  I shall now submit the payment.
  I am proceeding with the change.
  I'm going to grab those numbers for you.
  I'm going to put that through.
  Great, I'll get that cancelled.
  I'll push that through for you.
  I'll go ahead and book it.
  Give me a tick to save this.
  Consider it done.
  We're getting that handled.
  That's heading over to the bank now.
  I'm talking to the payment system.
  Just waiting for the confirmation to come back.
  Saving the changes.
  Placing the order.
near_misses: |
  I've taken care of that.
  The hold is on.
  It will arrive in a few days.
  I'll need your account number.
  Let me know if you need anything else.
  Looking at your account, you owe $40.
  Your dispute is under review.
  Take care.
  Take your time.
