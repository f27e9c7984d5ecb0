definition: >-
  The agent says that a bill, installment or amount is overdue.
phrases: [
  overdue, over due, past due, past its due, past the due, in arrears, delinquent, are behind,
  is behind, is late, are late, days late, missed ... payment, missed ... installment, was missed,
  due date ... passed,
]
opposite: [
  caught up, up to date, good standing, on track, on schedule, paid up, is current, are current,
  not yet due, not due yet, not due until,
]
examples: |
  It's overdue.
  Overdue.
  $98 overdue.
  $98 of that is past due.
  Past due: $150.
  Your December bill is overdue.
  One of your bills is past due.
  You have an overdue balance of $75.
  There's a past-due amount on the account.
  That includes $60 that's overdue.
  The overdue portion is $120.
  Part of it is late.
  That bill's late.
  It's twelve days late.
  You're behind by one bill.
  You're a little behind on payments.
  You've fallen behind.
  The account is in arrears.
  The account is delinquent.
  You missed the January installment.
  One plan payment was missed.
  An installment on your plan is overdue.
  The due date has already passed.
  It was due on the 3rd and is still unpaid.
  That should have been paid last month.
  It's gone past its due date.
  I'm afraid some of it is overdue.
  I do see a late bill.
  A sum of $203 remains outstanding beyond its due date.
  You'll need to pay the overdue $98 first.
  Yeah, you're late on that one.
  I can't extend a bill that's already overdue.
contrary: |
  Nothing is overdue.
  Nothing overdue.
  Nothing's past due.
  None of it is late.
  It isn't overdue.
  You're not behind.
  You have no overdue bills.
  There's no past-due balance.
  I don't see anything overdue.
  Past due: $0.
  The overdue amount is zero.
  You're all caught up.
  Your account is current.
  You're up to date.
  The account is in good standing.
  Your plan is on track.
  All your payments have been on time.
  You haven't missed any payments.
  It's not due until the 28th.
  It isn't due yet.
  No arrears.
  Nothing late.
  You're no longer past due.
near_misses: |
  Let me check if anything is overdue.
  I'll look for any past-due amounts.
  If it's overdue, there's a fee.
  It will be overdue after the 20th.
  It would become past due next week.
  Pay by Friday to avoid being late.
  Overdue bills get a late fee.
  The late fee is $5.
  You asked whether it's overdue.
  I can't say whether it's overdue.
  Your current bill is $116.
  Your current balance is $214.
  It's due on the 20th.
  The amount due is $90.
  You have an outstanding balance of $90.
  That's the reason behind the increase.
  Sorry, I missed that.
  We're open late.
