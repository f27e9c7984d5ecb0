definition: >-
  A recorded announcement to someone who is on hold or in a queue, which asks only that they wait.
future: true
deniable: false
phrases: [
  your call is important, your call is very important, call will be answered, continue to hold,
  remain on the line, next available, in the queue, on hold, hold music,
  agents are busy, representatives are busy, lines are busy, assisting other, helping other,
  call volume, estimated wait, expected wait, you are caller number, be with you shortly,
]
opposite: [account is on hold, card is on hold, order is on hold, payment is on hold, is on hold]
examples: |
  Your call is important to us.
  We value your call.
  Please continue to hold.
  Please stay on the line.
  Please don't hang up.
  Keep holding.
  All of our agents are currently busy.
  All our pharmacists are helping other customers.
  Everyone is on another call right now.
  Our team is busy at the moment.
  Your call will be answered in the order it was received.
  The next available representative will take your call.
  Someone will be with you shortly.
  We'll be right with you.
  We'll get to you as soon as we can.
  An advisor will answer as soon as possible.
  You are number three in the queue.
  You are caller number two.
  You're next in line.
  There are four callers ahead of you.
  Your estimated wait time is five minutes.
  The current wait is about two minutes.
  We are experiencing higher than normal call volumes.
  Our lines are very busy today.
  I'm going to place you on a brief hold.
  I'll put you on hold for a minute.
near_misses: |
  Thanks for holding.
  Thank you for waiting.
  Sorry about the wait.
  Sorry to keep you on hold.
  Your account is on hold.
  There is a hold on your card.
  I've put the book on hold for you.
  We can hold the table for fifteen minutes.
  Your prescription will be ready in twenty minutes.
  Your card will be with you shortly.
  The wait for a table is about an hour.
  You are number two on the waiting list.
  The next available appointment is on Tuesday.
  The next available time is 7 pm.
  The restaurant is very busy on Friday.
  A specialist will call you back.
  A technician will be with you tomorrow.
  Thank you for calling.
  This call may be recorded.
  Let me check that for you.
  One moment, please.
  I'm transferring you now.
