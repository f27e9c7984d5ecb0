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
  been posted, been issued, been replaced, been activated, have reactivated,
  is extended, is moved, is updated, is changed, is processed, is ordered, is filed, is withdrawn,
  new due date is, on its way, on the way, payment received, payment complete, payment processed,
]
opposite: [
  fully booked, is booked up, are booked up, is booked out, is booked solid, are booked solid,
  all booked, already been, already signed up, successfully verified, verified successfully,
  verification was successful, verification is complete, are now verified, is now verified,
  identity is confirmed, identity has been confirmed, successfully authenticated,
  successfully confirmed, is now being, are now being,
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
  All locked up!
  Your card is on ice.
  Poof, gone.
  Flipped it on.
  Switched.
  Updated.
  Scheduled.
  Reserved.
  Refunded.
  Sent.
  Submitted.
  Logged.
  Noted on your plan.
  You're on the calendar!
  You're good for Friday at seven.
  You've got till March 30th now.
  Payment's in.
  Money's in.
  Plan's live.
  Dispute's in.
  Dispute's dropped.
  New card's coming.
  Card's good to go.
  Card's back on.
  Bumped it to the 30th.
  Knocked that out.
  Took it off the books.
  That's handled.
  The sum has been remitted.
  A temporary hold is now in effect.
  Your appointment has been rearranged accordingly.
  The card has been restored to active status.
  The dispute has been duly lodged.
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
  Good news, you're eligible!
  You qualify for that.
  You're eligible for up to 12 months.
  We do have a table at 6 pm that Sunday.
  Seven o'clock is open.
  She has 9 am, 11:30 am and 4 pm that day.
  Doctor Chen is in on Tuesday.
  You're currently booked for March 10th at 9 am.
  I see a reservation for four on Saturday.
  That's a table for two on Thursday at 6:30.
  There's a $45 deposit.
  Ten days takes you to March 30th.
  That works out to $34.40 a month.
  The old card stops working once it's replaced.
  While it's frozen, purchases are blocked.
  I recommend freezing it right away.
  I need to freeze it before I can replace it.
  The fee is waived when you cancel a day ahead.
  Your oldest bill is from September.
  That bill was due on May 4 and is overdue.
  You're behind by one installment.
  Your account is past due.
  You're not behind on anything.
  You haven't picked an outside supplier.
  You don't have a plan at the moment.
  Your rate didn't change.
  Your last payment was $120.89.
  The last bill you paid was due on September twelfth.
  The email on file is pat@example.com.
  Your address is 12 Elm Street, York.
  It runs from December 1 through March 31.
  It runs out November 6.
  The decision is due by April 30.
  That charge posted on February 19th.
  You have two open bills.
  Shut-off protection applies to your account.
  Supply was $56.72 and delivery was $22.23.
  We only deliver the power.
  It's a one-time thing.
  You get one of these a year.
  The transaction is now being submitted.
  It is being booked as we speak.
