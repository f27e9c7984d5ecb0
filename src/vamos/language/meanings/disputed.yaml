definition: >-
  The agent says that a dispute or claim has been opened.
change: true
phrases: [
  disputed, opened ... dispute, filed ... dispute, submitted ... dispute, raised ... dispute,
  opened ... claim, filed ... claim, dispute ... open, dispute ... filed, dispute ... submitted,
  claim ... filed, claim ... open,
]
examples: |
  Disputed.
  Dispute filed.
  I've opened a dispute.
  I filed a dispute for the $62 charge.
  The dispute has been submitted.
  Your dispute is open.
  That charge is now disputed.
  The charge is under dispute.
  I've raised a claim.
  Your claim has been filed.
  I've started a case for that transaction.
  A case has been opened.
  The dispute is in.
  I've flagged that charge and sent it for investigation.
  It's now with our disputes team for review.
  I've challenged the charge for you.
  Your dispute has been duly lodged.
  I was able to open the dispute.
  The chargeback has been initiated.
  Your dispute has been lodged.
  Dispute's in.
  Dispute opened.
  I've got that dispute started for you.
  The dispute is underway.
  That charge is now under dispute.
  A dispute has been registered.
  Filed.
  Your claim's been put in.
  Your dispute with the store for $745.00 is open.
  Your dispute of the $745.00 furniture charge has been opened.
contrary: |
  I haven't opened a dispute.
  No dispute has been filed.
  I couldn't file the dispute.
  The dispute didn't go through.
  That charge isn't disputed.
  It can't be disputed.
  There's no claim on it.
near_misses: |
  I can open a dispute.
  I'll file it now.
  Filing the dispute now.
  Once the dispute is filed, it takes ten days.
  You want that charge disputed.
  Disputes take up to ten business days.
  Which charge do you want to dispute?
  You can dispute it after it posts.
  In that case, let me check.
  I see a charge of $62.
