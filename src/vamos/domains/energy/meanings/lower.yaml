definition: >-
  The agent says that the bill is lower than the one before.
phrases: [
  bill ... lower, bill ... down, bill ... decrease, bill ... fell, bill ... dropped,
  total ... lower, total ... down, total ... decrease, total ... fell, total ... dropped,
  lower bill, dollars less, dollars lower, cents less, cents lower, a decrease, cheaper,
  it is lower,
]
opposite: [
  bill ... higher, bill ... went up, bill ... rose, total ... higher, total ... went up,
  total ... rose,
]
