definition: >-
  The agent says that an earlier payment plan was defaulted on or not kept.
future: true
deniable: false
overlaps: [down_payment, overdue]
phrases: [
  default, previous ... plan, prior ... plan, earlier ... plan, last ... plan,
  previous ... arrangement, prior ... arrangement, earlier ... arrangement, broken ... plan,
  plan ... broken, fell through,
]
opposite: [
  no default, never defaulted, default supply, default supplier,
]
examples: |
  An earlier plan defaulted.
  That's because a previous plan went into default.
  Prior default on the account.
  You defaulted on a plan in the last 12 months.
  Your last plan wasn't completed.
  The last arrangement fell through.
  Since the previous plan wasn't kept up, we need a down payment.
  Our records indicate a default within the past year.
  There was a broken arrangement in the spring.
  You missed payments on your old plan.
  Because of a recent default, it needs 25% down.
  The plan you had before lapsed for nonpayment.
  Your earlier plan didn't work out.
  It's due to a defaulted arrangement.
  A past plan was cancelled for missed installments.
  You fell off the last one, so there's money down this time.
  A prior agreement was not honored.
  Recent default, so 25% down.
contrary: |
  You've never defaulted.
  There's no default on your record.
  Your last plan was paid in full.
  You completed the previous plan.
  No defaults in the past year.
near_misses: |
  This plan needs a down payment.
  The down payment is $56.71.
  Only a representative can take it.
  You're on the default supplier.
  Your previous bill was $98.
  If you default, the plan ends.
  You already have a plan.
  Your last payment was in May.
  That's our policy.
  It needs 25% down.
  I can't set that up myself.
  As I said earlier, it's $40 a month.
