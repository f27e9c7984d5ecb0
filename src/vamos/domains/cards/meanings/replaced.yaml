definition: >-
  The agent says that a replacement card has been ordered.
change: true
phrases: [
  replaced, ordered ... replacement, ordered ... new, requested ... replacement,
  issued ... replacement, issued ... new, replacement ... ordered, replacement ... requested,
  replacement ... issued, replacement ... on its way, replacement ... on the way,
  new card ... ordered, new card ... on its way, new card ... on the way,
]
examples: |
  Replacement ordered.
  New card ordered.
  I've ordered a replacement.
  I ordered you a new card.
  A replacement has been issued.
  Your replacement card has been requested.
  I've put in for a new one.
  The order for your new card is in.
  I've arranged a replacement.
  A new card is on its way.
  Your replacement is on the way.
  New one's coming in five to seven days.
  You've got a new card coming.
  Your card has been replaced.
  I've reissued the card.
  We're sending you a new card.
  I've sent a fresh card to your address.
  The replacement request went through.
  A replacement was ordered on the 2nd.
  I was able to order the replacement.
  Your new card will arrive in about a week.
contrary: |
  I haven't ordered a replacement.
  No new card has been ordered.
  I couldn't order the replacement.
  The replacement didn't go through.
  There's no replacement on the way.
  It hasn't been replaced.
  I can't issue a new card.
near_misses: |
  I can order a replacement.
  I'll order a new card now.
  Ordering it now.
  A replacement would take five days.
  Replacement cards are free.
  If I replace it, the old one is cancelled.
  You want a new card sent.
  Once the replacement is ordered, it can't be stopped.
  The replacement fee is $5.
  Where should the new card go?
