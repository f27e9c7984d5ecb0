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
