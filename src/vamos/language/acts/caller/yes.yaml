definition: >-
  Agrees to what the agent proposed, or confirms what it read back.
future: true
overlaps: [gives_way, backchannel]
phrases: [
  "yes", yeah, yea, yep, yup, correct, exactly, absolutely, definitely, certainly, of course,
  confirm, agreed, I agree, sure, okay, all right, fine, good, great, perfect, go ahead,
  go for it, do it, do that, please do, proceed, that is right, is right, that works,
  works for me, will work, you got it, that is it, no problem, why not,
]
examples: |
  It's a pain, but yes.
  Not ideal, but go ahead.
  That's ideal, I'm off work that day.
  Lovely, I'll be home by then.
  That would really help.
  That'd be such a help, thanks.
  That would save me a trip.
  You'd be doing me a favour.
  That would be a relief.
  Yes.
  Yes, please.
  Yeah.
  Yep.
  Yup.
  Ya.
  Yah, sure.
  Uh-huh.
  Mm-hmm.
  Sure.
  Sure thing.
  Okay.
  OK then.
  Okey dokey.
  Alright.
  All right then.
  Right.
  Fine.
  That's fine.
  Fine by me.
  Fine with me.
  Good.
  Very good.
  Very well.
  Great.
  Perfect.
  Excellent.
  Wonderful.
  Awesome.
  Lovely.
  Brilliant.
  Fantastic.
  Super.
  Cool.
  Nice.
  Terrific.
  Deal.
  It's a deal.
  Agreed.
  I agree.
  I accept.
  I consent.
  I approve.
  Approved.
  I authorize that.
  I confirm.
  Confirmed.
  Confirm.
  I can confirm that.
  Affirmative.
  Absolutely.
  Definitely.
  Certainly.
  Of course.
  Indeed.
  For sure.
  Totally.
  You bet.
  By all means.
  Why not.
  Sure, why not?
  I don't see why not.
  No problem.
  Not a problem.
  No objections.
  I have no problem with that.
  I don't mind.
  No worries, go ahead.
  No changes, it's all good.
  Nothing to change.
  I can't wait.
  Couldn't be better.
  Please.
  Please do.
  Please do so.
  Please go ahead.
  Please proceed.
  Kindly proceed.
  You may proceed.
  Proceed with the booking.
  Go ahead.
  Go right ahead.
  Go on.
  Go on then.
  Go for it.
  Do it.
  Just do it.
  Do that.
  Let's do it.
  Let's do that.
  Let's go.
  Let's go with that.
  Make it so.
  Make it happen.
  Carry on.
  Continue.
  Book it.
  Book it please.
  Reserve it.
  Buy them.
  Send it.
  Run it.
  Charge it.
  Put it through.
  Lock it in.
  Sign me up.
  Set it up.
  Freeze it.
  Turn it on.
  Yes, cancel it.
  Yes, cancel the booking.
  Yes, change it.
  Yes, move it to Friday.
  Yeah, pay the $80.
  Please make the reservation.
  Go ahead and cancel it.
  Go ahead and make the change.
  You can go ahead and charge it.
  You have my permission.
  You have my go-ahead.
  I'll take it.
  I'm in.
  I'm good with that.
  I'm happy with that.
  I'm okay with that.
  I'd like that.
  I would love that.
  I do.
  I would.
  I am sure.
  It is.
  That it is.
  Correct.
  That's correct.
  That is all correct.
  All correct.
  Everything is correct.
  The details are correct.
  Those details are right.
  That's right.
  That is right, thanks.
  Quite right.
  You're right.
  You are correct.
  Exactly.
  Exactly right.
  Precisely.
  Spot on.
  Bingo.
  That's it.
  That's the one.
  That's it exactly.
  You got it.
  You've got it right.
  You have it all.
  You nailed it.
  You heard right.
  That's what I want.
  That's just what I need.
  That is what I asked for.
  That's what I said.
  True.
  That's accurate.
  Sounds good.
  Sounds great.
  Sounds right.
  Sounds about right.
  Sounds like a plan.
  Sounds perfect to me.
  That all sounds fine.
  Looks good.
  Everything looks right.
  Seems fine.
  That seems correct.
  All good.
  It's all good.
  That works.
  Works for me.
  That works well for us.
  That'll work.
  That should work.
  It will work.
  That'll do.
  That will do nicely.
  That suits me.
  Suits me fine.
  That'd be great.
  That would be perfect.
  That will be fine.
  That's great.
  That's good.
  That is ideal.
  That's acceptable.
  That's okay.
  That's better.
  Good enough.
  Good to go.
  I like it.
  Thanks, that works.
  Thank you, that's perfect.
  Yes, thank you.
  Yes thanks.
  Okay, thanks.
  Great, thanks.
  Yes sir.
  Yes ma'am.
  Um, yeah.
  Oh, yes please.
  Yeah, no, that's fine.
  yes that is right
  yess
  yea thats good
  ok go ahead
  Yes what's the address
  Yes and how much is it?
  Yes, and can you text me the details?
  Yeah, and also tell me my balance.
  Yes please, and send me a receipt.
  Sure, how long will it take?
  Great, where do I park?
  Perfect, do they allow dogs?
  Correct, and what is the fee?
  Right, is there wifi?
  That's right and I also need their number.
  That works, give me the address too.
  Sounds good, tell me the price.
  Fine, when does it arrive?
  Good, which terminal is it?
  Yes but what's the cost?
  Okay, do it, and then check my other card.
  yes do they serve wine
  that is correct how much will it be
  Yes, that's what I want, thanks.
  Granted.
  You have my approval.
  Permission given.
  That's fine and what is their number
  I have no complaints.
  Yes that is correct what is the address
  Yes that's right, how much is each one
  Sounds good to me.
  That seems right to me.
  That is fine with me.
  Yes that is great.
  It's perfect for me.
  That is good for me.
  Everything is in order.
  That's everything, go ahead.
  That's all right.
  I believe so.
  I think so.
  That should be fine.
  That is accurate, thank you.
  It sure is.
  It does.
  Ok good.
  Good job.
  Well done, that's right.
  Now it's right.
  That's the plan.
  I'm sure.
  I'm ready.
  I want that.
  I would like to proceed with the cancellation.
  I confirm the changes.
  Please go ahead with the upgrade using my gift card.
  Let's proceed with that option.
  Yes, I understand and I want to go ahead.
  Yes, use the card ending in 4417.
  Yeah, let's do the six months.
  Go ahead and put it on the Visa.
  Ten days is fine.
  Friday works.
  The 13th is good.
  Seven thirty is perfect.
  Six months sounds good.
  That is what I'd like.
  Yes, that's all.
  That is it.
  Yes it is.
  That is so.
  You are exactly right.
  That's a yes.
  Right you are.
  That's perfectly fine.
  That's exactly what I was after.
  That sounds wonderful.
  That sounds okay.
  This is correct.
  This works.
  This is fine.
  These are correct.
  All of that is right.
  It's correct.
  Just right.
  Nice, thanks.
  Good, thank you.
  That's very good.
  It's okay with me.
  It sounds fine.
  You did it right.
  No mistakes.
  Nothing wrong there.
  I agree with the details.
  I am fine with it.
  Ok that's it.
  Please confirm it.
  Please book that.
  Please continue.
  Get the tickets.
  Make the transfer.
  Yup, that's right where is it located
  Sure what is the fare
  Correct how long does it take
  ok and what's their phone number
  that's good can you give me the address
  perfect is there parking
near_misses: |
  I do have one more question.
  I do need something else.
  I did have a problem last month.
  No.
  That's not right.
  That's not correct.
  That isn't fine.
  That doesn't work.
  That won't work for me.
  That doesn't sound good.
  Not okay.
  Not exactly.
  Absolutely not.
  Definitely not.
  Certainly not.
  Of course not.
  Don't do it.
  Don't go ahead.
  Please don't.
  I don't agree.
  I can't confirm that.
  I'm not sure.
  Maybe.
  I don't know.
  Possibly.
  Is that right?
  Is that okay?
  Are you sure?
  Is it correct?
  Would that work?
  Okay, what would it cost?
  Okay, so what are my options?
  Okay, let me think.
  Right, I'll call back.
  Good morning.
  Good question.
  Good grief.
  Yeah right, as if.
  I said yes to the other one.
  If it's free, then okay.
  Only if there's no fee.
  I'll say yes when I know the price.
  Before I say yes, what's the fee?
  I see.
  Thanks.
  Thank you.
  Hello?
  Sorry?
  Four people.
  It's Dana Reyes.
  Tuesday.
  The Visa.
  It's 4471.
  My zip is 19104.
  Please repeat that.
  Please tell me the price first.
  Please hold.
  I want to book a table.
  I need to cancel my order.
  Book it for Sunday instead.
  Make it three.
  Do it tomorrow instead.
  Yesterday.
  Tomorrow.
  Today.
  Next week.
  Seven thirty.
  Two.
  Eighty dollars.
  Nora.
  Denver.
  Economy.
  Email.
  Checking.
  The first one.
  Both.
  Right now I'm at work.
  I can't say right now.
  It's right next to the station.
  All right, who is this?
  Hmm.
  Uh.
  Well.
  What?
  Huh?
  Excuse me?
  Really?
  Wow.
  Interesting.
  That's odd.
  That's a lot.
  That's expensive.
  That's annoying.
  That's a shame.
  I do have a question.
  I have another question.
  It is raining here.
  I was charged twice.
  I'm driving.
  It's for my mother.
  Please check my balance.
  Please tell me more.
  Go back.
  Go through it again.
  Read that back to me.
  Do you have anything else?
  Banana.
  Purple monkey.
  Hm.
  Um.
  Er.
  Oh.
