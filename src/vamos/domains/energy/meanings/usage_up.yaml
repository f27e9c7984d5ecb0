definition: >-
  The agent says that the customer used more energy than before, or names usage as the cause of a
  higher bill.
phrases: [
  usage ... higher, usage ... up, usage ... increase, usage ... rose, usage ... jumped,
  consumption ... higher, consumption ... up, consumption ... increase, consumption ... rose,
  consumption ... jumped, use ... more, higher usage, increased usage, more electricity,
  more energy, more power, increase in usage,
]
opposite: [
  usage ... lower, usage ... down, usage ... fell, usage ... dropped, usage ... same,
  usage ... unchanged, usage ... flat, use ... less, use ... fewer, lower usage,
]
