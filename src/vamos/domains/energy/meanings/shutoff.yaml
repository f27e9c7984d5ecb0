definition: >-
  The agent says that the account is in the shut-off (disconnection) process.
future: true
overlaps: [protected, overdue]
phrases: [
  shut off process, shutoff process, in shut off, in shutoff, shut off status, shutoff status,
  for shut off, for shutoff, disconnection, disconnect process, termination, being shut off,
  shut off stage, shut off notice,
]
examples: |
  Your account is in the shut-off process.
  Account's in shutoff.
  It's in shut-off status.
  The account has entered the disconnection process.
  Your service is scheduled for disconnection.
  I'm sorry to say your account is in our shutoff process right now.
  This account is subject to termination proceedings.
  You're on track to be shut off.
  It's flagged for shut-off.
  Because the account is in the shut-off process, I can't take a payment.
  Your account has reached the shut-off stage.
  You're facing disconnection.
  We've started the process of shutting off service.
  Your power's at risk of being cut off.
  It's gone into the disconnect process.
  Shut-off is pending on this account.
  I can't set up a plan while the account is in the shut-off process.
  With that much past due, it's moved into shut-off.
  You're already in line to be cut off.
  The account is in shut-off.
  Your account has entered the shut-off process.
  The account's headed for disconnection.
contrary: |
  Your account isn't in the shut-off process.
  You're not at risk of disconnection.
  There's no shut-off pending.
  It hasn't gone into shutoff.
  You're nowhere near being shut off.
near_misses: |
  You're protected from shut-off through March 31.
  Winter protection stops shut-offs.
  Your power can't be shut off until March 31.
  A medical certificate prevents disconnection.
  Your bill is overdue.
  I can't take that payment.
  I'll transfer you to a representative.
  If it stays unpaid, it could lead to a shut-off.
  In case we get disconnected, call back.
  You owe $640 past due.
  Only a representative can help with this account.
