definition: >-
  The agent says that the caller has been, or will be, charged a fee for what they are asking for.
  A general rule that does not apply to them is no such statement.
phrases: [is a ... fee, fee applies, fee of, fee is, will cost, be charged, been charged]
opposite: [free of charge, no charge, no fee, no cost, fee is waived, is free]
examples: |
  There's a $25 cancellation fee.
  The $25 fee applies.
  A fee of $25 will be charged.
  That'll cost you $25.
  Cancelling costs $25.
  You'll be charged twenty-five dollars.
  There is a $15 rescheduling fee.
  It's $25 to cancel.
  A small fee applies.
  $25 fee.
  I've added a $10 change fee.
  You'll see a $20 charge on your bill.
  The cancellation carries a fee of $25.
  That comes with a twenty-five dollar fee.
  There's a ten-buck charge for moving it.
  You owe a $25 fee for that.
  A rescheduling charge has been applied.
  Heads up, it's 25 bucks.
contrary: |
  There's no fee.
  No charge.
  It's free.
  You won't be charged.
  That's cancelled, with no fee.
  The $25 fee doesn't apply.
  It won't cost you a thing.
  No fee applies.
  There is no cancellation fee.
  It's at no cost to you.
  Fee: $0.
  No penalty for that.
near_misses: |
  Cancelling on the day costs $25.
  Same-day cancellations cost $25.
  If you cancel on the day, there's a $25 fee.
  The $25 fee is only for same-day cancellations.
  The fee only applies on the day itself.
  Let me check whether there's a fee.
  You're well ahead of the same-day fee.
  That's March 17th at 2:30.
  It's cancelled.
  Doctor Chen is free at four.
  I can move it to 4 pm.
  Shall I cancel it?
  Your appointment has been moved.
