definition: >-
  Refuses what the agent proposed, or corrects what it read back.
future: true
deniable: false
phrases: [
  "no", nope, nah, not right, not correct, not quite, not what, wrong, incorrect, don't do,
  don't want, please don't, rather not, I'd rather, instead, actually, make it, make that, change,
]
opposite: [
  no problem, no worries, no rush,
]
