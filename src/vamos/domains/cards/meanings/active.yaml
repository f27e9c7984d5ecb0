definition: >-
  The agent says that the card is active and can be used.
change: true
rivals: [frozen, cancelled]
phrases: [
  active, activated, reactivated, unfrozen, unfroze, unlocked, unblocked, ready to use,
  ready for use, good to go, works again, working again, usable, is live, no longer frozen,
  back on, lifted the freeze, removed the freeze, freeze ... lifted, freeze ... removed,
  freeze is off,
]
opposite: [
  inactive, deactivated,
]
