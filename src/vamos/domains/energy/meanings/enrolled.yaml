definition: >-
  The agent says that the customer is now on a payment plan or arrangement.
change: true
phrases: [
  enrolled, signed you up, signed up, plan ... set up, plan ... in place, plan ... active,
  plan ... created, plan ... confirmed, arrangement ... set up, arrangement ... in place,
  arrangement ... active, arrangement ... created, arrangement ... confirmed, set up ... plan,
  set up ... arrangement, set you up ... plan, put you on ... plan, created ... plan,
  created ... arrangement,
]
examples: |
  Enrolled.
  You're enrolled.
  I've enrolled you in the payment plan.
  You're now on a six-month plan.
  You're on the plan.
  Plan's set up.
  Your payment plan is set up.
  I've set up the arrangement.
  I set you up with twelve installments.
  I've put you on a plan.
  I signed you up for the plan.
  The plan is in place.
  Your arrangement is now active.
  The plan has been created.
  Your installment agreement has been established.
  The plan is confirmed.
  The plan went through.
  You're all set on the six-month plan.
  I've split the balance into six payments.
  Your balance is now spread over four months.
  Your enrollment is complete.
  I was able to set up the plan.
  The plan's good to go.
  You're already on a payment plan.
  Wonderful, your six-month payment plan is now set up, with the first installment of $52 due April 1st.
  Plan's in.
  Plan's live.
  You're set on six payments of $52.
  Your payment arrangement has been put into effect.
  Got you on the twelve-month plan.
  The plan has started.
contrary: |
  You're not enrolled.
  I haven't set up the plan.
  I couldn't create the arrangement.
  The plan didn't go through.
  There's no plan on your account.
  You aren't on a payment plan.
  The enrollment failed.
  I can't set up a plan.
near_misses: |
  I can set up a plan.
  I'll enroll you now.
  Setting up the plan now.
  That would be six payments of $52.
  Once you're enrolled, you pay monthly.
  The plan would start on April 1st.
  You want a six-month plan.
  Plans run up to twelve months.
  You qualify for a payment plan.
  How many months would you like?
  You're enrolled in paperless billing.
