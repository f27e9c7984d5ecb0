definition: >-
  The agent says that the charge is already under dispute.
future: true
phrases: [
  already ... dispute, dispute ... already, existing ... dispute, open dispute, already open,
  already have one, under dispute, in dispute, already ... claim, under review,
]
examples: |
  It is already in dispute.
  Already disputed.
  There's already a dispute open on that charge.
  You have an existing dispute for that one.
  That charge is currently under dispute.
  Looks like you've got one going on that already.
  A dispute was filed for this transaction on March 3rd.
  We opened one for it last week.
  That one's being looked into already.
  There's an open case on it.
  You disputed that one earlier this month.
  It's under review from your earlier claim.
  No need for a second, one's in progress.
  A claim for this charge is presently on file.
  I can't open another, since one is still open.
  Good news, we're on it already.
  A dispute was filed on that charge on March 3rd.
  You disputed that one last week.
  We're already on that one.
  There's one open on it already.
  It's being looked into already.
  That charge is presently the subject of a dispute.
contrary: |
  It hasn't been disputed yet.
  There's no dispute on that charge.
  I don't see an open dispute.
  That one isn't in dispute.
near_misses: |
  I can't dispute that.
  I can open a dispute for you.
  Shall I dispute it?
  It's too late to dispute it.
  That charge is still pending.
  The merchant already refunded it.
  I've already verified you.
  Which charge would you like to dispute?
  I see the charge.
  Let me check.
