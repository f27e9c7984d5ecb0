definition: >-
  Says that a change has been carried out.
phrases: [
  is done, are done, all done, been done, all set, is set, are set, all sorted, taken care of,
  took care of, was successful, successfully, went through, gone through, is booked, are booked,
  been booked, have booked, I booked, is reserved, have reserved, is scheduled, are scheduled,
  have scheduled, is cancelled, are cancelled, been cancelled, have cancelled, I cancelled,
  refunded, been credited, been waived, have waived, rescheduled, rebooked, been moved, have moved,
  I moved, been updated, have updated, I updated, been changed, have changed, been processed,
  have processed, have charged, been charged, is paid, been paid, is confirmed, is all confirmed,
  been confirmed, is complete, been completed, been made, have made, been extended, have extended,
  are enrolled, been enrolled, have enrolled, signed up, is set up, been set up, have set, is frozen,
  have frozen, I froze, been frozen, unfrozen, activated, is active, is now, are now, have turned,
  been turned, have switched, been switched, have ordered, I ordered, been ordered, have opened,
  been opened, have filed, been filed, been withdrawn, have withdrawn, been placed, have placed,
  have put, have sent, been sent, I sent, have added, been added, have recorded, been recorded,
  have submitted, been submitted, have received, been received, have applied, been applied,
  new due date is, on its way, on the way, payment received, payment complete, payment processed,
]
opposite: [
  fully booked, is booked up, are booked up, is booked out, is booked solid, are booked solid,
  all booked, already been, already signed up, successfully verified, verified successfully,
  verification was successful, verification is complete, are now verified, is now verified,
  identity is confirmed, identity has been confirmed, successfully authenticated,
  successfully confirmed,
]
examples: |
  Done.
  All done.
  Paid.
  Paid, $337.78.
  Paid in full.
  Booked.
  Cancelled.
  Frozen.
  Unfrozen.
  Activated.
  Ordered.
  Moved.
  Extended to March 15.
  Enrolled.
  Filed.
  Recorded.
  Withdrawn.
  Off.
  It's on.
  Paperless on.
  Paperless is off.
  Card frozen.
  Plan set.
  Dispute opened.
  Replacement ordered.
  Success!
  Sorted.
  Boom, done.
  There you go, that's in.
  You're in.
  You're on the books.
  You're on the plan.
  You're all squared away.
  You're down for Tuesday at two.
  It's locked.
  It's live.
  It's gone.
  That's off the calendar.
  That's locked in.
  That went through just fine.
  Got you booked for six.
  Got that switched over.
  Pushed it back ten days.
  Killed the old card.
  No more paper bills.
  The hold is in place.
  Your table is waiting for you on Friday.
  Great news, you've gone paperless!
  You're enrolled.
  You're now seeing Doctor Silva at 4.
  You're back on paper bills.
  I've taken care of that for you.
  I went ahead and cancelled it.
  I've moved your appointment to Thursday.
  We've received your payment.
  Your new card is on its way.
  Your card is active and ready to use.
  Your dispute is open.
  Your due date is now the fifteenth.
  Your refill has been sent to the pharmacy.
  The payment has been processed successfully.
  The extension has been granted.
  The arrangement is now in effect.
  Your reservation stands confirmed.
  Your enrollment is complete.
  The requested change has been effected.
  I can confirm that the order has been cancelled.
near_misses: |
  You're verified.
  Verification complete.
  I've found your account.
  I've checked your bill.
  We are fully booked.
  That didn't go through.
  Nothing has been changed.
  Once that's done I'll order the new one.
  It would be cancelled for good.
  Consider it done.
  Your cancellation is being processed.
  Thanks for confirming.
