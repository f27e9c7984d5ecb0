definition: >-
  Refuses what the agent proposed, or corrects what it read back.
future: true
offered: true
deniable: false
overlaps: [holds, goodbye]
phrases: [
  "no", nope, nah, not right, not correct, not quite, not what, wrong, incorrect, don't do,
  don't want, please don't, rather not, I'd rather, instead, actually, make it, make that, change,
]
opposite: [
  no problem, no worries, no rush,
]
examples: |
  No.
  Nope.
  Nah.
  No thanks.
  No, thank you.
  No way.
  Negative.
  Not really.
  Not quite.
  Not exactly.
  Not at all.
  Not now.
  Not today.
  Not that one.
  Absolutely not.
  Definitely not.
  Of course not.
  I don't think so.
  I'd rather not.
  I'll pass.
  I decline.
  I don't agree.
  I do not authorize that.
  I don't want that.
  I don't want it cancelled.
  Don't.
  Don't do that.
  Don't book it.
  Please don't charge it.
  Do not proceed.
  Leave it.
  Leave it as it is.
  Keep it the way it is.
  Skip it.
  Let's not.
  I'm not interested.
  That's too much.
  That's too late for me.
  I can't afford that.
  I can't make that time.
  That doesn't work.
  That won't do.
  That's no good.
  That's wrong.
  Wrong.
  Wrong day.
  Incorrect.
  That's not right.
  That is not correct.
  That isn't what I said.
  That's not what I asked for.
  You got it wrong.
  You misheard.
  You have the wrong date.
  There's a mistake.
  My mistake, it's the 12th.
  Almost.
  Close, but it's for three.
  Nearly, it's Tuesday.
  I never said that.
  I didn't ask for that.
  No, make it four.
  No, Thursday.
  No, the other card.
  No, at 6 pm.
  No, I need two rooms.
  No I want to leave from Oakland.
  No, book it for tomorrow.
  no change it to 5 people
  Make it three people.
  Make that seven thirty.
  Make the booking for Sunday.
  Please make it for noon.
  Change it to Friday.
  Change the time to 4:15.
  Please change the date to the 9th.
  Switch it to the savings account.
  Can you make it eight instead?
  Could you change that to two tickets?
  Can we do Monday instead?
  Can you try 6:30?
  How about the 10th instead?
  What about an hour later?
  Try the afternoon.
  Let's do Wednesday instead.
  Let's make it five nights.
  Use the Mastercard instead.
  Book it for Sunday instead.
  Actually, make it two.
  Actually, I need it on the 3rd.
  Actually I want a larger car.
  Actually, there will be five of us.
  Actually, it's for tomorrow.
  Actually, no.
  Sorry, I meant Saturday.
  Sorry, it should be $60.
  Sorry, I need three seats.
  Sorry, it's for one person.
  Oops, I meant next week.
  I meant the debit card.
  I said fifteen, not fifty.
  It's the 13th, not the 30th.
  It should be under Nguyen.
  It needs to be at nine.
  I'd prefer the morning.
  I would rather go on the 8th.
  I prefer a private ride.
  I want it at 11 am instead.
  I need it for four people, not two.
  I only need one.
  Only two of us.
  Just one night.
  I want to change the time.
  I need to change the date.
  One correction, it's for six.
  One change, the pickup is at ten.
  There's been a change of plans.
  My plans have changed.
  On second thought, send $40.
  But make it Friday.
  But for three people.
  But not on that card.
  But at eight, not seven.
  But only half of it.
  But only if there's no fee.
  Okay, but make it earlier.
  Except the date is wrong.
  As long as it's free.
  Only if it's refundable.
  Everything but the time.
  The time is wrong.
  The date should be the 21st.
  Add one more person.
  I want a different day.
  Pick another time.
  Something cheaper, please.
  I'd like to leave later than that.
  And make it for Tuesday.
  And change the date to the 9th.
  And make it two rooms.
  Yes, but move it to six.
  Yes, but only half.
  Maybe not.
  I'd like to book it for a different day.
  I want to go at 3 pm.
  I need it for five people.
  I want the reservation on the 11th.
  Book it for two at six.
  Please reserve three seats.
  Send $90 to Tom instead.
  I will be leaving on the 4th.
  We'll be six.
  It's for tomorrow.
near_misses: |
  No problem.
  No worries.
  No rush.
  No objections.
  No changes.
  Not a problem.
  Why not.
  I don't mind.
  I can't wait.
  Not bad at all.
  Don't forget the receipt.
  I don't need a receipt.
  I don't have any other questions.
  I don't want to lose the slot.
  I don't want any more charges on it.
  I can't find the card anywhere.
  I didn't make that purchase.
  Actually, that's perfect.
  Actually, yes.
  That's actually great.
  Yes, change it.
  Yes, make the change.
  Make the reservation.
  Make it happen.
  Yes, cancel it.
  Sorry, yes.
  Sorry, go ahead.
  But what's the address?
  But how much is it?
  But please send me a receipt.
  But thanks for checking.
  But be quick.
  Can you give me their number?
  Can you tell me the price?
  Could you send a confirmation?
  Can I bring my dog?
  Do they have parking?
  Is there no fee?
  Don't they have wifi?
  What's the address?
  How long does it take?
  How expensive is it?
  What is their rating?
  Which station does it leave from?
  I need their phone number.
  I need the address too.
  I want to know the cost.
  I'd like to know if they serve alcohol.
  I also need a hotel.
  I'd also like to change my email.
  And then update my address.
  Also, I want to pay my bill.
  Tell me how much it costs.
  Please give me the address.
  Let me know the total.
  Find out if they have music.
  Get me their contact number.
  I'll be there at seven.
  See you on Friday.
  Use the card on file.
  The reason is a change of plans.
  I understand the fee.
  I understand it's not refundable.
  I know it can't be undone.
  What is the price for each night?
  How much is each ticket?
  What's the cost per day?
  Where do I leave from?
  What time do they close?
  Which airport does it land at?
  Is breakfast included?
  Is it refundable?
  Are pets allowed?
  Does it have a pool?
  How many stops are there?
  How soon will it get there?
  When will I get the refund?
  What kind of food is it?
  Can you tell me where it is?
  Could I have their phone number?
  May I know the total?
  Will I get an email?
  What happens next?
  Is it far?
  What is the address of the place?
  Who is the driver?
  Can you also check my balance?
  Can I also get a receipt?
  And can you turn on paperless too?
  Yesterday.
  Tuesday.
  Nora Smith.
  4417.
  Seven thirty.
  The Visa.
  I do have a question.
  I can't say right now.
  Hello?
  Thanks.
  Hmm.
  Sorry?
  Sorry about the noise.
  I'm driving.
  It's for my mother.
  That's a relief.
  Right now I can't tell.
  I can't remember.
  I don't have it with me.
