definition: >-
  The agent says that the bill is higher than the one before.
phrases: [
  bill ... higher, bill went up, bill is up, bill ... increase, bill ... rose, total ... higher, total ... up,
  total ... increase, total ... rose, higher bill, dollars more, dollars higher, cents more,
  cents higher, an increase, it is higher,
]
opposite: [
  bill ... lower, bill went down, bill is down, bill ... fell, bill ... dropped, total ... lower, total ... down,
  total ... fell, total ... dropped,
]
examples: |
  Your bill is higher.
  Your bill went up.
  This bill is $40 higher than last month's.
  It's up $32.
  Up by forty dollars.
  It's $25 more than last time.
  That's an increase of $18.
  The total rose from $90 to $130.
  Your bill jumped this month.
  The charges increased by twenty percent.
  You're paying more this month.
  It's a bigger bill than usual.
  This one came in higher.
  Last month's bill was lower.
  The previous bill was $30 less.
  The higher bill comes from the cold weather.
  The increase is mostly usage.
  Yeah, it shot up.
  The present statement exceeds the prior one by $41.
  That's why it's higher.
  That pushed your bill up.
  Your January bill of $148.20 is $41.26 higher than December's.
  You were billed $17 more.
  You owe $17 more than last time.
  It came in $12 above the previous bill.
  It grew by $20.
  $41 more.
  That's $41 over last month.
  You paid $12 more this month.
  It climbed by about a third.
  The new one is $37 higher.
  Which is $17 more than the one before.
  It came in $12.46 above last month's.
  Up $12.46.
  It's $12 over the previous bill.
  It exceeds the prior bill by $12.46.
contrary: |
  Your bill is lower.
  Your bill went down.
  It's $20 less than last month.
  It isn't higher.
  Your bill didn't go up.
  It's the same as last month.
  The total dropped.
  Last month's bill was higher.
  It's actually cheaper this time.
  There was no increase in your bill.
  Your bill is $17 lower.
  You were billed $17 less.
  It came in $12 under last month's.
  It shrank.
  It's down by $30.
  Down $30.03 from last month.
  It dropped $24.78.
near_misses: |
  Let me see why it's higher.
  I'll check whether it went up.
  You said the bill seems high.
  Bills can be higher in winter.
  It might go up next month.
  Your usage went up.
  The rate is higher.
  You used 200 more kilowatt hours.
  The period was three days longer.
  Let me pull up your bill.
  Your bill is $130.
  I need one more detail.
  I've set up the plan.
