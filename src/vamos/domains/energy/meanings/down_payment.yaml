definition: >-
  The agent says that a down payment is required, or names one.
future: true
phrases: [
  down payment, downpayment, up front, upfront, deposit, initial payment, percent down,
  dollars down, cents down,
]
