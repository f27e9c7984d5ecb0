definition: >-
  The agent names a limit that applies, such as a maximum, a minimum or an allowed range.
future: true
deniable: false
phrases: [
  maximum, max, minimum, limit, cap, capped, ceiling, at most, at the most, at least,
  up to ... day, up to ... month, up to ... installment, up to ... payment, longest, furthest,
  shortest, the most I, the most we, the best I, as far as I can, no more than, not ... more than,
  not ... beyond, not ... longer than, exceed, can only, only ... day, only ... month,
  between ... and ... month, between ... and ... installment, once every, one extension, tops out,
]
opposite: [
  no limit, no maximum, no cap,
]
