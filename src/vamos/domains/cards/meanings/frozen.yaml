definition: >-
  The agent says that the card is frozen, locked or blocked.
change: true
rivals: [active, cancelled]
phrases: [
  frozen, froze, locked, blocked, suspended, placed a ... freeze, put a ... freeze,
  placed a ... hold, put a ... hold, freeze is on, freeze is ... in place, card ... on hold,
]
opposite: [
  unfrozen, unlocked, unblocked,
]
