definition: >-
  The agent says that what the caller asked for has been done.
change: true
overlaps: [booked, cancelled, disputed, mailed, moved, paid, refunded]
phrases: [
  have issued, been issued, purchased, bought, have added, been added, have removed, been removed,
  have submitted, been submitted, upgraded, initiated, have sent, been sent, been completed,
  done, sorted, all set, taken care of, took care of, successful, successfully,
  went through, gone through, booked, reserved, scheduled, cancelled, refunded, credited, waived,
  rescheduled, rebooked, been moved, have moved, been updated, have updated, I updated,
  been changed, have changed, been processed, have processed, have charged, been charged,
  is now paid, been paid, is confirmed, been confirmed, been made, extended, enrolled, is set up,
  been set up, have set up, have set you up, have frozen, I froze, now frozen, been frozen,
  unfrozen, activated, is now active, is now on, have turned, have switched, have ordered,
  been ordered, have opened, have filed, been filed, new due date is, been placed, have placed,
  been disputed, have disputed, now disputed,
]
opposite: [
  fully booked, booked up, booked solid, already been, already cancelled,
  already paid, already enrolled, already extended, successfully verified, verified successfully,
  verification was successful,
]
examples: |
  Sent to pat@example.com.
  Emailed to the address on file.
  Updated on both accounts.
  Renewed through June.
  It's voided.
  That charge has been disputed.
  The payment to the gym is now disputed.
  I've disputed both of them for you.
  I've passed you over to our billing team.
  I have transferred the funds.
  Done.
  All done.
  That's done.
  It's done.
  Okay, done.
  Done and dusted.
  And that's done for you.
  Sorted.
  That's all sorted.
  All set.
  You're all set.
  You're all set for Tuesday at two.
  You're good to go.
  That's taken care of.
  All taken care of.
  I've taken care of that for you.
  I took care of it.
  Handled.
  Success!
  That worked.
  That went through.
  It went through just fine.
  It's gone through.
  That's gone through on my end.
  Everything went through.
  That's been actioned.
  It has been completed.
  That is now complete.
  Your request has been processed.
  Your request was successful.
  The request has been carried out.
  The change has been made.
  I've made that change.
  The change is saved.
  Changes saved.
  The update was successful.
  I did that for you just now.
  I've gone ahead and done that.
  It's in the system now.
  That's locked in.
  You're locked in for Friday.
  Got it done.
  It's official.
  Everything is confirmed.
  Everything has been arranged.
  Everything's in place now.
  There we go, that's in.
  It has been taken care of as you asked.
  Finished, and it takes effect today.
  Booked.
  Booked for Monday at ten.
  You're booked.
  You're booked in with Dr. Patel on the ninth.
  I've booked it.
  I booked the room for you.
  I have booked two seats on the morning train.
  I have reserved a compact car for you.
  I reserved it.
  It is reserved.
  Reserved under your name.
  The room is reserved for three nights.
  Your room has been reserved.
  Your reservation is confirmed.
  Your reservation has been made.
  Reservation made.
  Reservation confirmed.
  Reservation complete.
  Booking successful.
  Booking confirmed.
  The booking was a success.
  The booking went through.
  Your booking is complete.
  The reservation was successful and the total is $240.
  I made the reservation.
  I've made your appointment.
  I have successfully made the booking.
  I was able to book that for you.
  I was able to reserve the court.
  I managed to get you the six o'clock slot.
  I got you a table by the window.
  I got the tickets.
  I've got you down for four people at eight.
  I have you down for Thursday.
  You're on the schedule for Wednesday morning.
  You're in for 3:15.
  You're on the list.
  Your appointment is set.
  Your appointment is set for June 2nd.
  Appointment scheduled.
  The visit has been scheduled.
  I scheduled the viewing for Saturday.
  Your tour is arranged.
  I have set up the appointment with the stylist.
  I've secured your spot.
  Your seats are secured.
  The table is yours.
  The cabin is all yours for the weekend.
  You have a confirmed reservation now.
  You now have an appointment at noon.
  Your tickets have been purchased.
  I bought the tickets.
  Tickets bought.
  Purchase complete.
  The purchase was successful.
  Your ticket is confirmed.
  Your tickets are booked and will be at the door.
  Your flight has been ticketed.
  Your order has been placed.
  Order placed.
  I've placed the order.
  I put the order in.
  Your order is in and should be ready by five.
  Your taxi is booked.
  Your cab is on its way.
  The driver is on the way and will be there in 6 minutes.
  I've called you a car.
  I ordered the ride.
  Your ride is confirmed.
  A technician has been dispatched.
  The rental is confirmed.
  Your stay is booked, enjoy!
  Congratulations, the apartment visit is booked.
  Good news, I got it booked.
  Successfully booked.
  Successfully reserved your van.
  I confirmed your appointment.
  I have confirmed the booking with the hotel.
  Your table for six was reserved successfully.
  We have booked the suite.
  We've reserved your place in the class.
  They have your reservation and are expecting you at seven.
  Your reservation is made but they have no parking.
  The table is booked, though there is no patio seating.
  It's booked and costs $85 a night.
  I've completed the reservation.
  your car has been booked
  the appointment is fixed
  booking done
  Reservation is done.
  Your trip is set.
  Your spot's saved.
  Cancelled.
  It's cancelled.
  That's cancelled.
  I've cancelled it.
  I cancelled the order.
  I went ahead and cancelled your Friday appointment.
  Your reservation has been cancelled.
  Your subscription is now cancelled.
  Your booking QX81LM has been successfully cancelled, and the refund will go to your original payment method.
  Both reservations have been cancelled.
  The cancellation is complete.
  The cancellation went through.
  Cancellation confirmed.
  I've taken you off the schedule.
  That appointment's gone from the calendar.
  I've called it off.
  Scrapped it for you.
  The account has been closed.
  I closed the card.
  Your membership has been terminated as requested.
  I've stopped the automatic payments.
  Moved.
  Moved to Friday.
  I've moved it to the 14th.
  I've rescheduled you for next week.
  Your appointment has been rescheduled.
  Your appointment is now on Thursday at four.
  You're now on the 6:40 flight.
  You're now seeing Dr. Okafor at nine.
  I switched you to the later train.
  I've swapped the seats.
  I bumped it to seven thirty.
  Your flights have been changed.
  Your reservation has been successfully updated with the new flights.
  Your itinerary has been modified.
  The cabin has been upgraded to business class.
  You've been upgraded.
  All passengers have been downgraded to economy.
  I've added two checked bags to your reservation.
  One bag has been added at no charge.
  The passenger name has been corrected.
  I've removed the second guest.
  The delivery has been redirected to your office.
  Updated.
  Address updated.
  I've updated your address.
  Your email has been changed.
  Your new number is saved.
  Your new address is now on file.
  The account now shows the new phone number.
  I changed it to the blue one.
  I've reset your password.
  Your PIN has been reset.
  Your plan has been switched to unlimited.
  The exchange has been submitted.
  Your return has been initiated.
  I've started the return.
  Paid.
  That's paid.
  Payment made.
  Payment successful.
  Payment's in.
  Payment received, thank you.
  Your payment went through.
  Your payment of $120.50 has been processed.
  The payment was approved.
  Your payment of eighty dollars was successful.
  I've processed the payment.
  I've taken $60 from your Visa.
  I charged the card ending in 4417.
  Your card has been charged $35.
  The difference has been charged to your gift card.
  I ran the card and it cleared.
  The bill is now paid in full.
  That bill's settled now.
  Your balance is now zero.
  That brings your balance down to $40.
  We've received your payment just now.
  The payment has been applied to your account.
  The transfer is complete.
  I've transferred the money.
  The money has been sent.
  I sent $200 to Maria.
  Your transfer has been initiated and will take two business days.
  The funds were transferred successfully.
  The transfer was made.
  Money's on its way to her.
  The transaction was completed.
  I've sent the payment request.
  I moved $500 into savings.
  The wire has gone out.
  Refunded.
  I've refunded the fee.
  I've issued a refund of $45.
  Your refund has been processed.
  Your refund is on its way.
  The refund's been sent back to your card.
  I've waived the late fee.
  The fee has been waived.
  I took that charge off.
  That fee's gone now.
  I knocked $20 off your bill.
  I've credited your account.
  A $15 credit has been applied.
  The charge has been reversed.
  I have issued a $100 travel certificate as a gesture of goodwill.
  A voucher has been added to your profile.
  I've applied the discount.
  Frozen.
  Card's frozen.
  Your card is now frozen.
  I've frozen the card ending in 2210.
  I froze it.
  I've locked your card.
  I put a hold on it.
  The freeze is now in place.
  It's blocked as of now.
  That card has been shut off.
  I've unfrozen it.
  Unfrozen.
  Your card is active again.
  Activated.
  Your card has been activated.
  I've lifted the freeze.
  It's back on.
  Your card is now ready to use.
  Replacement ordered.
  I've ordered you a new card.
  A new card is on its way.
  Your replacement has been issued.
  I've reported it stolen.
  I've opened a dispute for that charge.
  Dispute filed.
  Your claim has been submitted.
  The dispute is now open.
  I've raised a ticket with our engineers.
  I've logged your complaint.
  I've put in the request.
  The travel notice has been added.
  Extended.
  Extended to March 3rd.
  I've extended your due date by ten days.
  Your due date has been pushed back.
  Your new due date is April 12th.
  It's now due on the 20th.
  You now have until the 30th to pay.
  I've given you another week.
  The extension has been approved.
  Extension's in.
  You're enrolled.
  I've enrolled you in the plan.
  You're now on a six-month plan.
  Your payment plan is set up.
  Plan's set up.
  The arrangement has been established.
  I've set up the payment arrangement.
  I signed you up.
  You're signed up for autopay now.
  Paperless is now on.
  Paperless is on.
  I've turned on paperless billing.
  I switched it off.
  You've been switched to e-bills.
  Autopay has been enabled.
  Your service has been restored.
  I've reconnected the service.
  Your prescription has been refilled.
  I've sent the refill to your pharmacy.
  The refill is in.
  I've emailed you the receipt.
  A confirmation has been sent to your phone.
  I just texted you the link.
  The alarm has been set.
  I added it to your calendar.
  The event has been created.
  Your reminder is set.
  The song is now playing in the kitchen.
  Playback has started.
  Your movie is starting now.
  You're checked in.
  I've registered you.
  I am pleased to confirm that your booking has been completed.
  I can confirm that the payment has been received.
  I'm happy to tell you the change went through.
  Please be advised that the amendment has been effected.
  Your instruction has been duly executed.
  I have now finalized the order.
  Just to let you know, I've already cancelled it for you.
  As requested, the second line has been removed.
  Yep, booked it.
  Boom, done.
  Cool, that's switched over.
  No worries, I've fixed it.
  No problem, it's been cancelled.
  Don't worry, I've blocked it.
  okay i have booked that for you is there anything else
  Your booking is confirmed and your reference is K7 442.
  Consider it done.
  The transfer has started.
  Your request has been initiated and takes two days.
  I've started the transfer.
  You have it.
  It's yours.
  Your room will be waiting for you.
  The process has begun, as you asked.
  You're all booked.
  Great, that's all booked for you.
  I've purchased your seats, enjoy the show!
  I bought them for you, have fun.
  I have issued a travel credit of $75 to your profile as compensation for the disruption to your earlier trip.
  I've added the extra bag to your reservation for the outbound and return flights at no additional cost.
  The order with the number 55120 has been cancelled and the full amount will be returned to the card you paid with.
  I have updated the delivery address on your upcoming order to the one you gave me a moment ago.
  The payment I just sent will arrive in two days.
  I have started your transfer and it should take about three days.
  Your transfer is under way.
  The transfer has been scheduled.
  Funds sent.
  Your ticket is ready.
  Your reservation is ready.
  Your reservation was placed.
  I have your table booked.
  I've got your tickets reserved.
  I have the car reserved for you.
  Your appointment is on the books.
  The reservation is a success.
  You are confirmed.
  It is confirmed.
  The booking is finished.
  I succeeded in booking it.
  The restaurant has confirmed your table.
  The hotel accepted the booking.
  Your request has been fulfilled.
  I have arranged the cab.
  I set the alarm.
  Alarm added.
  Your cab will be there shortly, it's booked.
  Your seats have been purchased for $80.
  It has been booked successfully and their number is 415 555 0134.
  Your table is reserved, and no, they don't have music.
  the ticket is booked have a nice trip
  i reserved it for you
  your appointment confirmed
  table reserved successfully
  Booked for June 4 at 9:15 am.
  Card 4417 is frozen.
  Paid, $61.20.
  All set, nothing more to do.
  The $80 is now due on May 2.
  Your new card is on order.
  The old card is cancelled.
  That card's locked.
  You're signed up.
  You've gone paperless!
  That one worked.
  Your dispute with the merchant for $90 has been opened.
  So your bill is now due on the 17th.
  Your new card ending in 1881 is active and ready to use.
  Turned off.
  It's off now.
  Switched.
  Ordered.
  Filed.
  Changed.
  Sent.
  Reserved.
  Enrolled.
  Added.
  Removed.
  Confirmed for Friday at two.
  You got the slot.
  You have your tickets.
  You've got a seat on the 9 am.
  You got it, two rooms are yours.
  Your Mastercard was charged $61.
  The $90 payment was processed on your debit card.
  I charged your card.
  I was able to run the payment.
  I was able to push the date back.
  I was able to get that cancelled.
  I managed to change it.
  We have your payment now.
  Thank you for the payment.
  I ran the other card instead.
  I've recorded your payment.
  I've put that on record.
  Your plan is active as of today.
  You're all set with autopay.
  You're all set with the new plan.
  E-billing is on.
  Autopay: enabled
  Card status: locked
  Your due date is now the 9th.
  I've applied a one-week extension.
  I've put a credit on your account.
  I've applied $30 to your account.
  I just placed a block on the card.
  I also signed you up for alerts.
  And I moved the other one too.
  It's all been handled.
  Your fee is reversed.
  Okay, I sent it.
  That's in.
  That's on.
  It's through.
  You're switched.
  You're extended through the 20th.
  Got that changed.
  Got you moved to Friday.
  Got it frozen.
  Took care of it.
  Put it through.
  Pushed it to the 12th.
  Your request has been effected.
  The sum has been debited from your card.
  The arrangement is hereby confirmed.
  The reservation has been amended accordingly.
  Your payment of $75 was processed on the Mastercard.
  The $40 charge was made to your card.
  $120 was taken from your account.
  The due date is now May 9th.
  That bill's due date is now the 21st.
  You're signed up for e-bills.
  That payment went through without any trouble.
  I was able to take the payment.
  I've submitted a request to rush it.
  We've collected $30 from your card.
  Your new plan is active.
  I've also emailed you a confirmation.
  I've texted you the details.
  I've put you on autopay too.
  I knocked off the late charge for you.
  I've added a note for a window table.
  I've flagged it for a supervisor to call you.
  I've escalated this to our billing team.
  I've put a hold on the shut-off.
  I took the fee off.
  I've expedited the shipping.
  I've upgraded it to overnight delivery.
  I've put in a referral request for you.
  I've added you to the waitlist.
  I've arranged a callback.
  I went ahead and removed the late fee.
  I have taken the liberty of updating your address.
  A confirmation has been sent to your email.
  The late fee's gone.
  You're square.
  Nobody can use it now.
  Your card is back in action.
  That's in the book.
  You're on the books.
  Dispute's in.
  That has been duly recorded.
  Boom, you're in.
  Your request has been actioned.
  I've notified the kitchen.
  I've let the doctor know.
  Fee waived.
  I've applied a $20 goodwill credit.
  Your dispute with the store for $745.00 is open.
  Your dispute of the $745.00 furniture charge has been opened.
  You're now a party of four on March 13 at 7 pm.
  That payment's been credited.
  Your March 17th appointment at 2:30 pm is cancelled, with no fee.
  You're now seeing the doctor at 4 pm on March 19th.
  The old one's cancelled.
contrary: |
  It didn't go through.
  That didn't work.
  Nothing has been changed.
  I haven't done that yet.
  It isn't done yet.
  No changes were made.
  I wasn't able to complete that.
  The update failed.
  That was unsuccessful.
  It hasn't been processed.
  I couldn't get that done.
  Not done.
  I changed nothing.
  I've taken no payment.
  I have made no changes.
near_misses: |
  I hope it all goes well for you.
  I hope the move goes smoothly.
  Hope everything works out.
  That is $30 on May 2nd, for a cancelled order.
  The reason would be a returned item.
  So this is about the disputed charge.
  It is the paid bill that you mean.
  Shall I book it?
  Want me to cancel it?
  I can book that for you.
  I can cancel it if you like.
  I could move it to Friday.
  I'd be happy to get that changed for you.
  I can have that refunded.
  We can get you enrolled today.
  I can get that set up right now.
  I'm able to extend it by ten days.
  I can offer you a $50 certificate.
  I'll book that now.
  I'll get that cancelled for you.
  I will now process the payment.
  I'll go ahead and freeze it.
  I'm going to charge $80 to your Visa.
  Let me get that booked.
  Let me take care of that.
  Let me get that done for you.
  I'm cancelling that now.
  Cancelling that for you now.
  Booking it now.
  Processing.
  Freezing it now, one sec.
  Your payment is being processed.
  The request is still pending.
  It's being updated as we speak.
  I'm working on getting that moved.
  I'm about to submit it.
  I am trying to reserve it.
  Almost done.
  Nearly there.
  I will proceed with the cancellation.
  Let's get that sorted.
  Let's get you set up.
  I'll let you know when it's done.
  I'll tell you as soon as it has gone through.
  Please confirm: a table for two at seven on Friday.
  Please confirm your booking of one room for three nights.
  Please confirm the following details.
  Confirming: two tickets to Denver on May 5th.
  Confirming a reservation for four at noon.
  Just to confirm, you want the card frozen.
  To confirm, the appointment is on Monday at 3 pm with Dr. Lee.
  Let me confirm, the reservation is for five people.
  So that's a booking for two at six thirty.
  So you want it cancelled.
  You'd like it moved to Thursday.
  You want to reserve a sedan from the 3rd to the 8th.
  You are booking three seats on the 9:10 bus.
  You're reserving one room, checking in tomorrow.
  Booking a table for three tonight at eight.
  Reserving two tickets for Saturday's game.
  Transfer $300 from checking to Sam.
  Transferring $90 to Priya from savings.
  A shared ride for two to the airport.
  One room, two nights, checking in on the 4th.
  Two tickets, economy, leaving Boston at 7 am.
  The reservation will be for two people at 6 pm.
  The table is for four at 7:30 today.
  The appointment is for next Tuesday at ten.
  The pickup is at noon and the drop-off is on Sunday.
  Your ticket is for the 11 am departure.
  I have a reservation request for six people.
  I will reserve a table for 2 at Luigi's.
  You wish to schedule a visit on the 12th.
  You need an appointment booked for tomorrow.
  Please verify that you want two seats reserved.
  Check these details before I book.
  Let me make sure I've got this right.
  Okay, so that's $75 on the Visa ending 1881.
  That would be six payments of $52.
  Your new due date would be March 9th.
  Your new due date will be the 18th.
  That would bring your balance to zero.
  The card would be frozen until you call back.
  Your card will be charged $40.
  The refund will be issued to your original payment method.
  The refund will be processed within 5 to 7 business days.
  You will be refunded $120.
  A fee of $25 will be applied.
  The reservation will be cancelled.
  It will be updated to business class.
  Your bills will go to your email.
  The total to be charged is $310.
  Amount to be refunded: $88.
  Reservation to be cancelled: ZK41PP.
  New flight: HA 220, departing at 9 am.
  Updated itinerary:
  Here are the updated details for your review.
  Here is a summary of the proposed changes.
  Here's the updated total.
  The updated price is $412.
  Total after the change: $530.
  Payment method: Visa ending in 7001.
  Cabin: economy.
  Passengers: two.
  Travel insurance: not included.
  Status: available.
  Once you confirm, it's booked.
  Once it's cancelled, it can't be undone.
  Once the payment has gone through, you'll get a receipt.
  If you say yes, I'll have it done in a moment.
  If the flight is cancelled by the airline, you get a refund.
  If it has been shipped, we can't change it.
  When a card is frozen, no new charges go through.
  After the plan is set up, you pay monthly.
  As soon as it's confirmed I'll text you.
  Say the word and it's done.
  Just say yes and you're all set.
  Before it is cancelled, I need a reason.
  I need your okay before anything is changed.
  I need your confirmation to complete the booking.
  To get it booked, I need your date of birth.
  To complete the payment, I need the card number.
  Please let me know if you'd like it cancelled.
  Let me know which one you want booked.
  Refunds are issued to the original card.
  Payments are processed within one business day.
  Basic economy tickets cannot be modified.
  Bookings can be cancelled up to 24 hours ahead.
  Reservations made within the last 24 hours can be refunded.
  Late fees are waived for members.
  As a gold member, your first bag is free.
  Your change fee is waived under your plan.
  Appointments are confirmed by text.
  Replacement cards are mailed in five days.
  Cards are locked after three wrong tries.
  That can be done online.
  That's done through the website.
  Extensions are granted once a year.
  Checked bags can be added but not removed.
  A deposit is charged at booking.
  Tables are held for fifteen minutes.
  Insurance must be purchased at the time of booking.
  Sorry, I couldn't book it.
  I was unable to make the reservation.
  I wasn't able to get that reserved.
  The booking could not be completed.
  The reservation was not successful.
  Sorry, the booking failed.
  Unfortunately the purchase didn't go through.
  The tickets could not be purchased.
  I couldn't schedule that appointment.
  I failed to reserve the room.
  That time couldn't be booked.
  The reservation can't be made at that time.
  Your payment was declined.
  The card was rejected.
  The transfer was unsuccessful.
  Your card has not been charged.
  No payment was taken.
  I haven't cancelled anything.
  Nothing's been booked yet.
  There was an error processing the change.
  Something went wrong with the update.
  I tried to book it.
  I attempted to process the payment.
  I ran the card, but it was declined.
  The system rejected the request.
  Sorry, that slot's been taken.
  They're fully booked.
  That evening is all booked up.
  The doctor is booked at that hour.
  That room is already reserved by someone else.
  It's sold out.
  They are closed on Mondays.
  No luck with that time.
  I can get you in at 8 instead.
  They do have a table at 6:15.
  There's an opening at four.
  I could book you for the next day.
  How about a reservation at 5:30 for two.
  I found another one leaving at 9.
  An alternative is the 10:20, which costs $32.
  Your last payment was received on January 3rd.
  You paid $90 last month.
  That bill was paid on the 5th.
  Your December bill was paid in full.
  The reservation was made on May 2nd.
  This booking was created more than 24 hours ago.
  It was booked in basic economy.
  You booked this flight last week.
  You purchased travel insurance with this ticket.
  I see you have a reservation for Friday.
  I see an appointment on the 9th at two.
  You currently have a table booked for Saturday.
  Your current reservation is for two passengers.
  Your existing booking is in economy.
  Your flight is scheduled to depart at 6 am.
  The flight is scheduled for May 20th.
  Your next payment is scheduled for the 15th.
  I see that the flight was cancelled by the airline.
  Your flight has been delayed.
  The flight has already departed.
  Part of the trip has already been flown.
  Our records show the card was frozen last Tuesday.
  That card was reported lost in March.
  It looks like the order was cancelled yesterday.
  The card was mailed on the 2nd.
  Your order shipped on Monday.
  The package was delivered on Friday.
  You already had an extension this year.
  You're already enrolled in paperless.
  You are already on a payment plan.
  That card is already frozen.
  It's already been cancelled, back in June.
  You were charged $12 on the 8th by Corner Cafe.
  A late fee was added in November.
  The rate changed on January 1st.
  Your usage went up.
  Your bill has increased by $30.
  Your due date is March 3rd.
  Your bill is due on the 20th.
  Your balance is $214.
  Your account is in good standing.
  Your account is up to date.
  You're all paid up.
  You're all caught up.
  The card is currently active.
  It's still frozen.
  Your reservation remains unchanged.
  Your original booking still stands.
  I've left it as it is.
  The address on file is 12 Elm Street.
  The original booking was paid for with a gift card.
  Your plan was set up in October.
  Your protection is in place through March.
  You have a medical certificate on file.
  The dispute you filed is under review.
  You have two bags included.
  You're verified.
  Verified.
  Thanks, you're all verified.
  I've verified your identity.
  Your identity has been confirmed.
  Verification was successful.
  You have been successfully authenticated.
  That matches our records.
  I've confirmed your details.
  I've found your account.
  I've pulled up your reservation.
  I have located the booking.
  I've successfully retrieved your details.
  I've checked the schedule.
  I have reviewed your account.
  I looked into it.
  I've got your account open.
  I've got it right here.
  Got it.
  I found three options.
  I found a nice hotel downtown.
  I've calculated the difference.
  I've noted that.
  Noted.
  I have your request.
  I've received your details.
  Thank you for confirming.
  Thanks for the confirmation.
  Confirmation needed.
  I made a mistake.
  I've done all I can.
  I'm done checking.
  I've transferred you to a human agent.
  You are being transferred to a specialist.
  I'm transferring you now.
  I'm glad we got to the bottom of it.
  I understand you want your reservation cancelled.
  I understand your flight was cancelled.
  I'm sorry your card was stolen.
  I'm sorry you were charged twice.
  You said it was already paid.
  You mentioned you've moved.
  Your confirmation number is 8841.
  The total is $96.
  It costs $14 and takes 10 minutes.
  Their phone number is 415 555 0134.
  They have outdoor seating.
  The address is 40 Harbor Road.
  They take reservations.
  The flight has been selected.
  You have chosen the morning flight.
  Sure.
  Okay.
  Will do.
  Perfect.
  Great news.
  Good news.
  Absolutely.
  Right away.
  No problem.
  Ready when you are.
  Everything looks good.
  That works.
  You're eligible for a full refund.
  You qualify for the plan.
  Your reservation can be cancelled.
  The reservation is eligible for cancellation.
  I've reviewed your bookings.
  I have gone through your reservations.
  I've examined the charges.
  I've searched for flights.
  I've compared the two bills.
  I have gathered the information.
  I've listed them below.
  I've identified the reservation.
  Cabin class
  Flight details
  Baggage
  Payment
  Number of passengers
  Reservation ID
  Departure date
  Total price
  Return flight
  Refund method
  I have you wanting two tickets for Friday.
  I have a table for two at seven, to be booked on your word.
  I've got two tickets for the 9th to confirm.
  Okay, three tickets instead.
  So the time is changed to six, for two people.
  Revised: four people at eight.
  You are requesting a ride to the station.
  You will be picking up the car on the 3rd.
  You're checking in on Monday for two nights.
  You are leaving from Boston at nine.
  I am booking a table for two tomorrow.
  I am reserving one room for you.
  I'm sending $50 to Alex from checking.
  Please confirm that I should buy two tickets.
  Confirm the booking details.
  Details are as follows.
  I couldn't get that time.
  The requested time was booked.
  Someone else has booked it.
  The reservation attempt was unsuccessful.
  I did not manage to book it.
  Sorry, there was a problem making the reservation.
  I am unable to confirm the booking.
  To proceed with the cancellation, I need the reason.
  Connecting you now.
  You're being connected now.
  Transferring you now.
  Putting you through now.
  I've connected you with a specialist.
  Your account is in the shutoff process.
  Your account is now past due.
  That bill is now late.
  It's now overdue.
  You're covered.
  You are covered through March.
  You're protected from shutoff.
  You're eligible.
  You're behind by one bill.
  You're on the standard rate.
  You're all clear, nothing is overdue.
  Call us back once it's paid.
  Let us know when it has been sent.
  I can record it after you've paid.
  It has to be frozen first.
  It needs to be activated.
  The bill must be paid in full.
  The window closed in February.
  Your certificate has expired.
  Your price has gone up.
  The bill has dropped by $30.
  Your card was declined because it's frozen.
  That charge is still pending.
  That charge has posted.
  That was a charge from Corner Cafe.
  Your bill was issued on the 2nd.
  Your meter was read on the 28th.
  Your last bill was sent by mail.
  It stays frozen.
  Freezing now.
  Booking.
  Cancelling.
  On it.
  Doing that now.
  Putting that through now.
  Running the card now.
  Submitting it now.
  Change to the 7 am flight in business class.
  Switch to flight 210 on the 19th.
  Upgrade to economy for both passengers.
  Cancel reservation ZK41PP.
  Add two checked bags.
  Remove the second passenger.
  Refund $120 to the gift card.
  Your reservation is for a round trip, scheduled for June 3rd and 9th.
  Your booking is a one-way ticket with one connection.
  Your trip includes two flights.
  Your reservation has the following details.
  This reservation is in basic economy with no insurance.
  I have retrieved your reservation numbers.
  The policy is set at $100 a passenger.
  You are arriving at Central Station.
  It leaves from the north terminal.
  Your order is for two items, scheduled for delivery on Friday.
  You're verified and good to go.
  You're all set on security.
  Verification is complete.
  The security check is done.
  I've completed the verification.
  I've opened your file.
  I've opened up your account and I can see the bill.
  I've added up the charges.
  I've totalled it.
  I've made a note of that.
  I've put that in my notes.
  I've brought you up to date.
  I've told you everything I have.
  I've moved on to the next item.
  I've answered that.
  I've given you the number.
  I've changed my mind.
  I hear you've moved recently.
  You've changed your phone number, I gather.
  We have moved to a new building.
  The supplier has changed its prices.
  Your billing cycle was extended by the holiday.
  You've been placed on hold.
  Your call has been put in the queue.
  I've asked for a representative.
  The old one is cancelled when the new one ships.
  It's set up as soon as you agree.
  It's frozen first and replaced after.
  The slot is released when you cancel.
  I'm glad that's cleared up.
  I put it through but it failed.
  I submitted it but it was rejected.
  I've left everything as it was.
  That's been on the account for years.
  Your certificate is good through June.
  Your doctor can renew it.
  Your first installment is due on the 15th.
  It should arrive in 14 business days.
  Your rate was changed by the supplier.
  The price has been raised, which is why it's higher.
  Our branch has moved.
  I've updated my records of this call.
  Your request has been noted.
  I'm glad we got that cleared up.
  Your last payment was processed on the 3rd.
  System's down.
  Our system hiccupped.
  The system is unavailable.
  The system returned an error.
  It errored out.
  It timed out.
  Nothing booked, nothing charged.
  Nothing was filed.
  Your card's untouched.
  Someone just grabbed that slot.
  That time has just been booked by another guest.
  That slot just got taken.
  Seven just filled up.
  Eight's open, though.
  No changes made.
  Your card stays active.
  Left as is.
  I've left it alone.
  I've kept your original time.
  Your seven o'clock stands.
  You're signed up with North Harbor for supply.
  Your supplier is Green Meadow.
  Got you, Alex.
  Found you.
  Found it.
  I've got you pulled up.
  You're all verified.
  You're in, thanks for verifying.
  Got it, Thursday instead.
  Okay, the Visa instead.
  Switching to the Discover.
  Duly noted.
  I've got that.
  I've checked again.
  I've tried twice.
  I've looked at both bills.
  I've run the numbers.
  I've got one o'clock or three.
  I have you with Dr. Chen on Friday.
  That one's already been refunded by the store.
  A dispute was opened on March 3rd.
  You've paid two installments so far.
  The debt still stands.
  The bill is still due then.
  That's everything I need.
  Cancelling refunds your $60 deposit.
  Ordering a new one cancels the old card.
  Your deposit carries over.
  You're back on track.
  The old one gets cancelled.
  Nothing changed.
