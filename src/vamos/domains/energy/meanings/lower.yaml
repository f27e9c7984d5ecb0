definition: >-
  The agent says that the bill is lower than the one before.
phrases: [
  bill ... lower, bill went down, bill is down, bill ... decrease, bill ... fell, bill ... dropped,
  total ... lower, total ... down, total ... decrease, total ... fell, total ... dropped,
  lower bill, dollars less, dollars lower, cents less, cents lower, a decrease, cheaper,
  it is lower,
]
opposite: [
  bill ... higher, bill ... went up, bill ... rose, total ... higher, total ... went up,
  total ... rose,
]
examples: |
  Your bill is lower.
  Your bill went down.
  This bill is $40 lower than last month's.
  It's down $32.
  Down by forty dollars.
  It's $25 less than last time.
  That's a decrease of $18.
  The total fell from $130 to $90.
  Your bill dropped this month.
  You're paying less this month.
  It's a smaller bill.
  It's cheaper this time.
  You saved $22.
  Last month's bill was higher.
  The previous bill was $30 more.
  The lower bill comes from milder weather.
  It actually came down.
  The present statement is $41 below the prior one.
  That's why it's lower.
  The drop is mostly usage.
  Your January bill of $94.84 is $12.10 lower than December's.
  You were charged $17 less.
  You owe $17 less than before.
  It came in $12 below the previous bill.
  It's $12 under last month.
  It shrank by $20.
  $12 less.
  That's a saving of $17.
  You paid $12 less this month.
  It dipped a little.
  The new one is $37 lower.
  Which is $17 less than the one before.
  Last month's bill was $12 higher than this one.
  It came in $69 below last month's.
  Down $69.04.
  It's $69 under the previous bill.
  It's actually down from last month.
contrary: |
  Your bill is higher.
  Your bill went up.
  It's $20 more than last month.
  It isn't lower.
  Your bill didn't go down.
  It's the same as last month.
  The total rose.
  Last month's bill was lower.
  Your bill is $17 higher.
  It's $12 higher than before.
  You were billed $17 more.
  It came in $12 above last month's.
  It's up by $30.
  The bill increased.
  Up $30.03 from last month.
  It jumped $24.78.
  It's up by $12.
near_misses: |
  Let me see if it's lower.
  It might go down next month.
  You could lower your bill with a new thermostat.
  Your usage went down.
  The rate is lower.
  You used less electricity.
  The down payment is $50.
  Let me break down the bill.
  Your bill is $90.
  A plan would make the payments smaller.
