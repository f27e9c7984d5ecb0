definition: >-
  The agent says that the billing period was longer than the one before.
phrases: [
  longer ... period, longer ... cycle, period ... longer, cycle ... longer, more days, extra day,
  additional day, more billing days, days longer, days more,
]
opposite: [
  shorter, fewer days, same length, same number of days,
]
