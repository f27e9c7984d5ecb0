definition: >-
  The agent says that the bill is higher than the one before.
phrases: [
  bill ... higher, bill ... up, bill ... increase, bill ... rose, total ... higher, total ... up,
  total ... increase, total ... rose, higher bill, dollars more, dollars higher, cents more,
  cents higher, an increase, it is higher,
]
opposite: [
  bill ... lower, bill ... down, bill ... fell, bill ... dropped, total ... lower, total ... down,
  total ... fell, total ... dropped,
]
