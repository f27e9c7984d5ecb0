definition: >-
  The agent says that the rate or price per unit went up, or names it as the cause of a higher
  bill.
phrases: [
  rate ... higher, rate ... up, rate ... increase, rate ... rose, rate ... change,
  price ... higher, price ... up, price ... increase, price ... rose, price ... change,
  higher rate, higher price, higher ... rate, new rate, increase in ... rate, cost more,
  more expensive,
]
opposite: [
  rate ... lower, rate ... down, rate ... fell, rate ... dropped, rate ... same,
  rate ... unchanged, rate ... not change, price ... lower, price ... down, price ... fell,
  price ... dropped, price ... same, price ... unchanged, price ... not change, same rate,
  lower rate,
]
examples: |
  The rate went up.
  Rate's up.
  Your rate increased.
  The price per kilowatt hour is higher.
  The supply rate rose from 11 to 14 cents.
  There was a rate increase in January.
  A rate hike took effect.
  The rate changed on the first.
  You're on a new, higher rate.
  Prices went up.
  Electricity costs more per unit now.
  Each kilowatt hour is more expensive.
  You're paying more per kilowatt hour.
  Power got pricier.
  It's the rate.
  Mostly the price.
  The main reason is the rate.
  The increase comes from a higher price.
  It's due to a tariff adjustment.
  The unit charge was revised upward.
  Because the rate is higher.
  The rate change added $22.
  It was billed at a higher rate.
  Last month's rate was lower.
  The main reason is that the price per kilowatt hour rose from 17 cents to 20 cents on January 1st.
  The cost of electricity went up.
  You're paying a steeper price per unit.
  You paid more for each kilowatt hour.
  About $15 of the increase came from the rate.
  Most of the difference is the new price.
  Higher rate.
  Rate hike.
  The rate jumped three cents.
  Energy is dearer this month.
  Your per-kWh price is up.
  The supply charge per unit was raised.
  The cause is the rate, not how much you used.
  It's the price rather than usage.
  Cause: rate.
  Main cause is the rate.
  The rate's the culprit.
  It comes down to the price per kilowatt-hour.
  It is attributable to the supply rate.
  Each kilowatt-hour cost more.
contrary: |
  The rate didn't change.
  Your rate is the same.
  The rate stayed at 12 cents.
  Same rate.
  The price is unchanged.
  The rate went down.
  It's not the rate.
  There was no rate increase.
  Rates haven't gone up.
  The price per unit fell.
  The rate isn't the cause.
  Yours didn't change.
  The rate was unchanged.
  Your rate held steady.
  The price was identical both months.
  Your rate is lower.
  The rate stayed about the same.
  Your rate barely moved.
near_misses: |
  Let me check the rate.
  I'll see if the rate changed.
  If rates go up, we notify you.
  Rates can change in January.
  It could be the rate.
  The rate is 14 cents.
  Your usage went up.
  You used more kilowatt hours.
  Your bill went up.
  The period was longer.
  Please rate this call.
  I can't change your rate.
  Rates go up sometimes.
  Rates are reviewed every year.
  Prices vary by season.
  The period was longer, 34 days.
  It's $13.45 higher.
  It's up $24.78, mainly from using more power.
  This one covers 34 days instead of 29.
  That's mostly higher usage.
