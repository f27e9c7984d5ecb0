definition: >-
  The agent says that the account already has a payment plan, or can have only one at a time.
future: true
overlaps: [enrolled, overdue, defaulted]
phrases: [
  already ... plan, already ... arrangement, plan ... already, already have one,
  existing ... plan, existing ... arrangement, active ... plan, active ... arrangement,
  current plan, at a time, currently ... plan, have a ... plan, plan ... in place, second plan,
  are on a ... plan,
]
examples: |
  You already have a payment plan.
  You're already on a plan.
  There's an active arrangement on the account.
  One plan at a time.
  An account can only have one plan at a time.
  A payment arrangement is already in effect on this account.
  Looks like you've got one going already.
  You have an existing plan.
  I see a plan in place from March.
  I can't open a second plan while the first is running.
  You're currently enrolled in a payment plan.
  Plan already exists.
  There's one open already.
  You're still paying off your current plan.
  We can't stack two plans.
  Our records show an ongoing installment agreement.
  You set one up in the spring, and it's still active.
  Your account has a plan on it right now.
  You've already got an arrangement with us.
  That would have to wait until your present plan is finished.
  One plan per account.
  Yours is still running.
  You've got one going already.
  A plan is already in effect on this account.
contrary: |
  You don't have a payment plan.
  There's no plan on this account.
  I don't see an existing arrangement.
  You're not currently on a plan.
  No active plan.
  Your last plan was paid off.
near_misses: |
  I can't do that.
  I can set up a plan for you.
  Would you like a payment plan?
  A plan needs at least $50 past due.
  The longest plan is 12 months.
  Let me check whether you have a plan.
  The plan would be $40 a month.
  Your account is active.
  I've already verified you.
  Your balance is currently $214.07.
  How many months would you like?
  The shortest plan is two months.
