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
examples: |
  Frozen.
  It's frozen.
  Card's frozen.
  Your card is now frozen.
  The debit card ending in 3059 is frozen.
  I've frozen your card.
  I froze it.
  It was frozen on Tuesday.
  That card is currently frozen.
  It's still frozen.
  It will stay frozen.
  Locked.
  I've locked the card.
  Your card has been blocked.
  The card is suspended.
  I've placed a freeze on it.
  I put a temporary hold on the card.
  There's a freeze on that card.
  The freeze is in place.
  Freeze is on.
  The card is on hold.
  I've paused the card.
  It's on ice.
  I've temporarily disabled it.
  It's locked down, so nobody can use it.
  A temporary block has been applied.
  I was able to freeze it.
  It was declined because the card is frozen.
  Your debit card ending in 3059 is now frozen, so no new purchases can be made with it.
  I've gone ahead and placed a temporary freeze on the credit card ending in 1881.
  Froze it.
  The freeze has been applied.
  Your card has been placed in a frozen status.
  It's showing as frozen right now.
  That card is locked at the moment.
  The card's been shut off for now.
  The freeze is active.
  It has to stay frozen for now.
  I can't unlock her frozen card.
  I do see a freeze on that card.
  It will remain locked until he calls.
  Nobody can use that card now.
  It is presently subject to a freeze.
  There's a freeze on it.
  Status: frozen.
  Card's locked down.
  No new charges can go through on it now.
contrary: |
  It isn't frozen.
  Your card is not locked.
  I haven't frozen it.
  I couldn't freeze the card.
  The freeze didn't go through.
  There's no freeze on it.
  It's unfrozen.
  I've unlocked it.
  The freeze has been lifted.
  It's no longer frozen.
  The hold is off.
  I've removed the freeze.
  The freeze is off.
near_misses: |
  I can freeze it.
  I'll freeze it now.
  Freezing it now.
  It will be frozen right away.
  While a card is frozen, charges are declined.
  Once it's frozen, nobody can use it.
  You want it frozen.
  A freeze is temporary.
  I'd recommend freezing it.
  Let me check whether it's frozen.
  Please hold.
  I'll put you on hold.
  Verification is locked.
  That's locked in.
  Frozen cards can't be used.
  Freezing it stops new charges.
  You can freeze it in the app.
  That's a frozen yogurt shop.
  It has to be frozen first.
  The card needs to be frozen before I can replace it.
  Frozen or not, I can't discuss it.
  It could be active or frozen.
