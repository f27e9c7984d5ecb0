definition: >-
  The agent says that a bill, installment or amount is overdue.
phrases: [
  not current, overdue,
  over due, past due, past its due, past the due, in arrears, delinquent, are behind,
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
  Of your $310 balance, $203 is past due.
  You have $150 overdue from November.
  Your balance is $214.07, of which $98 is overdue.
  $214 total, $98 past due.
  The November bill is about three weeks late.
  You're 20 days behind on that bill.
  Some of it is running late.
  Your plan is not current.
  The account isn't up to date.
  You're not caught up on the plan.
  I should point out that $64 of the balance is past due.
  And is now overdue.
  There's one installment of $54 that wasn't paid on time.
  It was due January 3rd, so it's late.
  The older bill is overdue.
  We never received the payment that was due on the 5th.
  $98 is late.
  One's overdue.
  Your past-due balance is $98.
  Would be good to clear the overdue $98.
  That was due on May 11 and is now late.
  Please pay the $60 that is past due.
  Part of it was due back on December 20th and is still open.
  You're a bit behind, by $98.10.
  $98.10 of that should have been paid by the 20th.
  That installment was due May 4 and hasn't been paid.
  $98.10 is late.
  One installment has slipped past its date.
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
  That bill isn't late.
  It's not late yet.
  You're not late on anything.
  Everything's been paid on time.
  Everything is on schedule.
  It hasn't come due.
  The due date is still ahead.
  You still have time, it's due next week.
  There are no late amounts.
  I see nothing late.
  You have zero past due.
  $0 overdue.
  None of your balance of $106 is overdue.
  Your balance is $106, none of it past due.
  Nothing's behind.
  No part of that is in arrears.
  You don't have anything past due at this time.
  It's all current.
  No missed installments.
  Your payments have all been on time.
  I looked for anything past due and found none.
  It's all current charges.
  You're right on time.
  None of it's late.
  No portion is in arrears.
  You're not behind or anything.
  Happily, nothing's past due.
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
  Overdue balances can lead to a shutoff.
  Payment plans are for past-due amounts.
  A plan only covers overdue balances.
  Extensions aren't available on overdue bills.
  To keep it from becoming overdue, pay by the 3rd.
  It's about to go past due.
  It's nearly overdue.
  As for anything past due.
  Regarding overdue amounts.
  It may be overdue.
  That way it won't be late.
  It becomes overdue the day after.
  It's due on February 3rd.
  It was overdue last year.
  A plan needs at least $50 past due.
  To qualify you'd have to be past due.
  No changes were made.
  Nothing has been charged.
  That bill is paid.
  It's still due on the 23rd.
