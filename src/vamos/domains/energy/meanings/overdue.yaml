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
