definition: >-
  The agent says that the billing period was longer than the one before.
phrases: [
  longer ... period, longer ... cycle, period ... longer, cycle ... longer, more days, extra day,
  additional day, more billing days, days longer, days more,
]
opposite: [
  shorter, fewer days, same length, same number of days,
]
examples: |
  The billing period was longer.
  Longer cycle.
  It was a longer billing cycle.
  This bill covers more days.
  There were five extra days.
  The period had 35 days instead of 30.
  This cycle ran four days longer.
  It covers 34 days, compared with 29 last time.
  You were billed for additional days.
  More days on this bill.
  The meter was read later, so the bill spans more days.
  It's down to the length of the billing period.
  The main reason is the extra days.
  It was a long month for billing.
  The service interval exceeded the prior one by six days.
  The last period was shorter.
  Because the period was longer.
  The cycle went from 28 to 33 days.
  This billing period was 35 days long, compared with 29 days for the previous one.
  35 days versus 29.
  Six more days on this one.
  The bill covers a longer stretch.
  About $20 of the increase came from the extra days.
  The billing window was wider.
  It was 34 days instead of the usual 30.
  You had nearly a week more of service on this bill.
contrary: |
  The period was the same length.
  Both bills cover thirty days.
  The cycle was shorter.
  There were fewer days.
  The period wasn't longer.
  Same number of days.
  It's not the billing period.
  No extra days.
near_misses: |
  Let me check the billing period.
  A longer period can raise a bill.
  If the cycle is longer, you pay more.
  The bill covers thirty days.
  I can give you ten more days to pay.
  You have five extra days to pay.
  It won't take much longer.
  A longer plan means smaller payments.
  Your usage went up.
  The rate is higher.
