definition: >-
  The agent says that a down payment is required, or names one.
future: true
phrases: [
  down payment, downpayment, up front, upfront, deposit, initial payment, percent down,
  dollars down, cents down,
]
examples: |
  A new plan requires 20% down.
  You'd need to put a quarter down first, which comes to $40.
  There's a down payment of $50.
  A down payment is required.
  The plan needs a 25 percent down payment.
  You'd pay $60 down.
  $60 down, then six payments of $40.
  It's 20% down.
  You'll need to put $75 down today.
  There's $45 due up front.
  You pay a quarter upfront.
  We require a deposit of $80.
  An initial payment of $55 is needed to start.
  You'd have to pay $50 today to begin the plan.
  To get started, $70 is due now.
  The down payment comes to $62.50.
  It takes fifty bucks up front.
  An advance payment of ten percent is required.
  Because of the earlier plan, a down payment applies.
  First $40 now, and the rest monthly.
  Because you defaulted on a previous plan, I'd need a down payment of $44.19 before it can begin.
  I can't start the plan without a down payment.
  $44 down first.
  There's an upfront amount of $44.
  You'd owe 25 percent right away.
  A quarter of the balance is payable in advance.
  I can't set it up without $44 down.
contrary: |
  There's no down payment.
  No down payment is required.
  You don't need a down payment.
  Nothing down.
  Nothing is due up front.
  No deposit needed.
  The down payment is zero.
  $0 down.
  You don't have to pay anything today.
  The down payment is waived.
  It starts without any upfront payment.
near_misses: |
  Let me check whether a down payment applies.
  That's six payments of $52.
  Your first installment is due on April 1st.
  Your bill went down.
  Let me break that down.
  I have you down for Friday.
  Would you like to make a payment today?
  Your payment of $50 went through.
  That brings it down to $40.
