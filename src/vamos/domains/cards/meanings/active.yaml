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
examples: |
  Active.
  It's active.
  Your card is active.
  The card ending in 3059 is now active.
  Your card is active again.
  Activated.
  I've activated your new card.
  It has been reactivated.
  Unfrozen.
  I've unfrozen it.
  Your card's unlocked.
  I unblocked the card.
  I've lifted the freeze.
  The freeze is off.
  The hold has been removed.
  I took the lock off.
  It's no longer frozen.
  It's back on.
  Your card is back in action.
  It's up and running.
  It's live.
  The card is ready to use.
  Your card's good to go.
  You can use it right away.
  You can start using the card now.
  It works again.
  It should work normally from now on.
  The activation is complete.
  The card has been restored to normal use.
  Your debit card is open and working fine.
  It's thawed.
  The status is active.
  Good news, your new debit card ending in 3059 has been activated and is ready for purchases.
  The freeze on your credit card ending in 1881 has been lifted, so you can use it as usual.
  Card's live.
  You're free to use it now.
  Your card is usable again.
  It's back to normal.
  It's switched back on.
  The restriction has been removed from your card.
  Your card shows as active with no holds.
  That one's still active.
  Activation complete.
  It's now active again.
  Status: active.
  You can start using it right away.
  Swipe away.
  It is once again available for use.
contrary: |
  It isn't active.
  The card is inactive.
  It hasn't been activated yet.
  I couldn't activate it.
  The activation failed.
  That card has been deactivated.
  It's still frozen.
  I couldn't unfreeze it.
  You can't use that card.
  It's no longer active.
  The freeze is still on.
  It still needs to be activated.
near_misses: |
  I can activate it.
  I'll unfreeze it now.
  Activating it now.
  Once it's active, you can use it.
  It will be active right away.
  You want it unfrozen.
  When it arrives, call us to activate it.
  You can unfreeze it any time.
  To activate it, I need the last four digits.
  Let me check if it's active.
  You can use the app.
  I see some recent activity.
