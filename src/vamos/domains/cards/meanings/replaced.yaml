definition: >-
  The agent says that a replacement card has been ordered.
change: true
phrases: [
  replaced, ordered ... replacement, ordered ... new, requested ... replacement,
  issued ... replacement, issued ... new, replacement ... ordered, replacement ... requested,
  replacement ... issued, replacement ... on its way, replacement ... on the way,
  new card ... ordered, new card ... on its way, new card ... on the way,
]
