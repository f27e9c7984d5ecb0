definition: >-
  The agent says that the dispute has been withdrawn.
change: true
phrases: [
  withdrawn, withdrew, dispute ... closed, closed ... dispute, dispute ... cancelled,
  cancelled ... dispute, dispute ... dropped, dropped ... dispute, closed it, cancelled it,
  it is closed, it is cancelled, that is closed, that is cancelled,
]
examples: |
  The dispute is withdrawn.
  Withdrawn.
  I've withdrawn that dispute.
  I've closed the dispute for you.
  That dispute's been dropped.
  Your dispute has been formally withdrawn.
  Okay, I cancelled it.
  It's closed now.
  I pulled that dispute.
  That case is closed, and the charge stands.
  I've taken the dispute off.
  We won't pursue it any further, it's withdrawn.
  The claim has been retracted.
  Dispute cancelled.
  I went ahead and called it off.
  That one's no longer in dispute.
  Pulled it.
  That dispute's been taken off.
  I've taken the dispute back for you.
contrary: |
  The dispute is still open.
  I couldn't withdraw it.
  It hasn't been withdrawn.
  The withdrawal didn't go through.
  It stays open.
near_misses: |
  Shall I withdraw it?
  I can withdraw that for you.
  Once it's withdrawn, it can't be reopened.
  I'll withdraw it now.
  Which dispute do you want to withdraw?
  You have two open disputes.
  I've opened a dispute.
  You'd like to withdraw the $79.25 dispute.
  Let me close that.
