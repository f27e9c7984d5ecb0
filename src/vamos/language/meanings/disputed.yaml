definition: >-
  The agent says that a dispute or claim has been opened.
change: true
phrases: [
  disputed, opened ... dispute, filed ... dispute, submitted ... dispute, raised ... dispute,
  opened ... claim, filed ... claim, dispute ... open, dispute ... filed, dispute ... submitted,
  claim ... filed, claim ... open,
]
