definition: >-
  The agent tells the caller that what they asked for cannot or will not be done, given or told.
future: true
deniable: false
overlaps: [limit, declined, unverified]
phrases: [
  can't, could not, unable, not able, not be able, not been able, not going to be able,
  not ... possible, not allowed, not permitted, not authorized, not authorised, not eligible,
  ineligible, not available, unavailable, not an option, not supported, not something,
  not qualify, not allow, not permit, not offer, don't provide, don't have ... access, no way,
  no option, impossible, afraid not, have to decline, must decline, have to say no,
  against ... policy, hands are tied, no can do, I can only, we can only, only able, can only be,
  exceeds, must be at least, the most I can, the best I can, the longest I can, no tracking,
  don't have ... tracking, irreversible, prohibit,
  no ... available,
]
examples: |
  Our policy caps it at ten days, so I've left it as it was.
  That's over what the rules allow, so the date stays where it is.
  The maximum is twelve months, so twenty is out.
  I can't do that.
  I can't accept that over the phone.
  I can't dispute a pending charge.
  We can't dispute it.
  I can't open a case for that one.
  I can't add a payment method from here, so you'd have to do that online first.
  Without a card on the account I'm unable to hold it.
  That has to be done in person.
  You would have to do that through the app, as I have no way to.
  Can't do that.
  Can't.
  No can do.
  I'm afraid I can't.
  I'm afraid not.
  Sorry, that's not possible.
  Not possible.
  That won't be possible.
  That isn't something I can do.
  That's not something we offer.
  I'm unable to extend it that far.
  I am not able to waive the fee.
  I won't be able to refund that.
  I'm not going to be able to approve it.
  I'm not allowed to share that.
  I am not permitted to discuss another person's account.
  I'm not authorized to make that change.
  I don't have the authority to do that.
  I have no way to reverse it.
  There's no way for me to speed that up.
  I don't have the ability to change the rate.
  I don't have access to that information.
  I don't have a tracking number to give you.
  There's no tracking on standard mail.
  We don't provide tracking for cards.
  We don't do refunds on sale items.
  We don't take checks over the phone.
  We do not offer twenty-four month plans.
  We don't give out that information.
  I can't give medical advice.
  I can't tell you that.
  I can't go into her account with you.
  I can't share any details without the account holder.
  That's confidential.
  I have to keep that private.
  Only the account holder can make that change.
  She would have to call us herself.
  I must respectfully decline.
  I have to say no.
  The answer is no.
  That's a no, sorry.
  Regrettably, we are unable to accommodate that request.
  I regret that this cannot be arranged.
  I am not in a position to grant that.
  That request cannot be honored.
  It's against our policy.
  Policy doesn't allow it.
  Our rules prohibit that.
  The system won't let me.
  My hands are tied.
  That's out of my hands.
  That's beyond what I can approve.
  That's outside what I'm able to do.
  That's more than I'm allowed to give.
  Thirty days is over the limit.
  That exceeds the maximum.
  That's too long an extension.
  That amount is below the minimum we accept.
  I can only go up to fifteen days.
  The most I can do is twelve months.
  Ten days is the best I can offer.
  We only allow one extension a year.
  You've already used your one extension.
  You're not eligible for that.
  Unfortunately you don't qualify.
  Your account isn't eligible for another plan.
  This fare is non-refundable.
  Basic tickets can't be changed.
  A cancelled card can't be reactivated.
  That can't be undone.
  Pending charges can't be disputed.
  It's too late to cancel.
  The window for returns has closed.
  That's not an option.
  That's off the table.
  No dice, sorry.
  That's a no-go.
  Wish I could, but I can't.
  I'd love to, but it's not allowed.
  There's nothing I can do about that.
  No exceptions, I'm afraid.
  I can't make an exception.
  I won't do that.
  I will not be sharing that.
  There are no tables available then.
  We have nothing open that day.
  That time isn't available.
  I can't help with that here.
  The fee has to stay.
  Not without the account holder, sorry.
  I'm really sorry, but a thirty-day extension isn't something I'm able to approve.
  Unfortunately I'm not in a position to go over someone else's account.
  For privacy reasons, I can only talk about accounts in your own name.
  I can only help with cards that are yours.
  Only the person named on the account can request that.
  Only the patient herself can cancel it.
  That has to come from the account holder.
  Your brother will have to contact us himself.
  We'd need to hear that from him directly.
  I would have to speak to the owner of the card.
  They'd need to give us a call on their own.
  Information about other customers is private.
  That information is restricted.
  That card isn't yours, so I have to leave it alone.
  Once it's closed, it stays closed.
  A cancellation is permanent.
  That's final, I'm afraid.
  There's no bringing that card back.
  There is no undoing it.
  All sales are final.
  Regular mail isn't tracked.
  There isn't a tracking number for it.
  We don't get tracking information from the carrier.
  No tracking, sorry.
  That shipment can't be traced.
  You already had an extension in June, so another isn't available.
  You've used up your extension for the year.
  You won't be eligible again until next summer.
  A second one isn't allowed.
  Your balance doesn't meet the minimum for a plan.
  You'd need at least $50 overdue, and you're under that.
  The amount is too small to qualify.
  That falls short of the threshold.
  Twenty-four months is longer than we offer.
  We don't go that high.
  Thirty's too many.
  That's past what the policy permits.
  That falls outside what I can handle on this line.
  That's above my pay grade.
  It's not up to me.
  I have to stick to the policy.
  I have to follow the rules on this one.
  I'll have to leave the date as it is.
  The due date has to stay put.
  The rules are the rules.
  I can't bend on that.
  Still no.
  The answer's still the same, I'm sorry.
  Nope, can't.
  Not happening, sorry.
  Not on this line.
  Not by phone.
  Not something I can swing.
  Sorry, we don't do that.
  We no longer accept that.
  A promise isn't a payment, so I can't record it.
  I can't mark it paid until the money is actually in.
  I can only record payments that have really been made.
  Partial payments aren't accepted here.
  It has to be paid in full.
  That would have to go through a branch.
  You'd have to do that in person.
  I'm just not able to override it.
  I don't have a way to expedite it.
  There's no option to rush it.
  Same-day delivery isn't offered.
  I can't increase your limit from here.
  I cannot lawfully disclose that.
  It would not be appropriate for me to advise on dosage.
  I am obliged to decline.
  That is not permissible under the terms of your account.
  We are precluded from doing so.
  I must inform you that the request has been denied.
  I do understand, and I wish I could, but the system simply doesn't allow it.
  As much as I'd like to help, I can't waive it.
  That fare doesn't allow changes.
  The ticket doesn't qualify for a refund.
  Compensation isn't available in this case.
  I can't promise that.
  I can't pay that bill with a frozen card.
  I can't take more than you owe.
  Twenty is more than I'm able to give.
  Twenty-five days is more than I can add.
  Extensions stop at fifteen days, so not twenty.
  I'm limited to fifteen days.
  Company policy forbids it.
  The deadline for disputing it has passed.
  Your roommate would have to call us.
  I can only use a card that's already on file.
  I'd need the cardholder on the line.
  I wasn't able to make that booking.
  The booking didn't go through.
  Our system is down, so I can't schedule it right now.
  I couldn't complete that today.
  That charge is too old to dispute.
  It's past the sixty-day window.
  The window for that has closed.
  A plan needs at least $50 past due, and you have less.
  You only have $30 overdue, which isn't enough.
  Not until the payment has really been made.
  It stays cancelled.
  The next one isn't available until June.
  Extensions max out at fifteen days.
  That's too big a party for us.
  It's too close to the appointment to change it.
  We're not able to seat you then.
  That one's too old for me to dispute.
  Tracking isn't a thing on these.
  No tracking number.
  The carrier doesn't give us one.
  There just isn't a tracking number to share.
  The carrier supplies no tracking number.
  They don't come with tracking.
  We need a card for the deposit, so I'm stuck without one.
  No card on file, no booking.
  A card on file is required before a table can be held.
  I'd need a card on file first.
  Without a deposit I can't hold it.
  The deposit can't be waived.
  The deposit's mandatory.
  A specialist needs a referral first.
  You'd need a referral before I could book it.
  No referral, no booking.
  A referral is required, and none is on file.
  That visit requires a referral, which you don't have.
  We've missed the deadline, I'm afraid.
  It's too old.
  That's past the deadline.
  The time to dispute it has run out.
  The dispute period has elapsed.
  It's outside the dispute window.
  There's no need for a second dispute.
  It can't be disputed twice.
  So there's nothing to dispute.
  There's nothing left to dispute.
  A second dispute may not be opened.
  No second dispute.
  It has to post before it can be disputed.
  We have to wait until it posts.
  Not until it posts.
  Not while it's pending.
  Once it's cancelled, it's gone for good.
  Cancellation is permanent.
  A cancelled card stays cancelled.
  There's no bringing it back.
  There's no undoing that.
  Cancelled is final.
  I can record it only after it's been paid.
  A promise isn't a payment.
  I can only enter payments that have been made.
  It has to be paid before I can mark it.
  Not until it's actually paid.
  Twelve is over our max of eight.
  Ten is too many for one booking.
  That party's too big for me to book.
  A party of that size exceeds what we can seat.
  Eight is the largest party I can book.
  You're already at the limit of two.
  A third would put you over the limit.
  I'd have to cancel one before booking another.
  The system won't take the booking right now.
  The system is down, so it didn't go through.
  Our system is out of service at present.
  System's down.
  The booking has not been made.
  The dispute hasn't been filed.
  It wouldn't go through.
  It failed again.
  I wasn't able to get it booked.
  The system's still not cooperating.
  It didn't save.
  Extensions are only for bills that aren't late.
  Sixteen is one day too many.
  Zero days isn't an extension I can enter.
  It has to be at least one day.
  One month is too short.
  That's under the $50 needed for a plan.
  You're just short of the minimum.
  A second extension isn't available.
  Two years is longer than your account allows.
  No partial payments.
  Bills have to be paid in full.
  Only a representative can take a partial payment.
  It's the full amount or nothing on this line.
  Same-day moves aren't allowed.
  No changes on the day.
  It's today, so it has to stay where it is.
  Same-day bookings are locked in.
  A reservation may not be moved on the day itself.
  Sorry, no.
  It's still a no.
  No, sorry.
  Nope, sorry.
  Same answer, I'm afraid.
  The rule applies to everyone.
  I really do have to stick to that.
  That doesn't change things.
  I can only discuss your own card.
  Your own appointments only.
  He'd need to call himself.
  That's her private information.
  I must decline to disclose another customer's details.
  I have to freeze it first, or I can't order one.
  No freeze, no replacement.
near_misses: |
  I can't hear you.
  I couldn't catch that.
  I can't thank you enough.
  I can't wait to get this sorted.
  I can't imagine how stressful that is.
  I can't see why not.
  I can't blame you.
  You can't go wrong with either.
  I can do that.
  That's possible.
  That's not a problem.
  That's no trouble at all.
  It's allowed.
  You're eligible.
  Yes, we offer that.
  I can extend it by ten days.
  I'm able to waive it.
  I'll make an exception this once.
  Let me see if that's possible.
  I'm not sure if I can, let me check.
  If I can't, I'll transfer you.
  I don't see anything overdue.
  You don't owe anything.
  There's no fee for that.
  You won't be charged.
  It isn't due yet.
  Nobody can use the card now.
  The card can't be used while it's frozen.
  New charges won't go through.
  You can't be shut off this winter.
  I don't have any concerns.
  I only need your zip code.
  It will only take a minute.
  I can't find a reason to say no.
  That's within the limit.
  I haven't changed anything yet.
  I'm sorry to hear that.
  I'm afraid it's overdue.
  Unfortunately your bill went up.
  Before I can do that, I need to verify you.
  I can't look at the account until I've verified you.
  You can't beat that price.
  You can't miss it.
  I can't argue with that.
  I couldn't agree more.
  I can't stress enough how important that is.
  That's not unusual.
  That's not a bad idea.
  That's perfectly reasonable.
  There's no limit.
  There's no minimum.
  There are no restrictions.
  That's covered by our policy.
  Our policy allows that.
  That's within policy, so yes.
  You don't need to do anything else.
  You don't have to pay today.
  There's no need to call back.
  There's nothing to worry about.
  There's nothing overdue.
  I don't see any problems.
  It doesn't affect your credit.
  It won't cost you anything.
  It shouldn't take long.
  I won't keep you.
  I don't want you to worry.
  The rate didn't change.
  Your usage wasn't higher.
  It hasn't shipped yet.
  Your card isn't frozen.
  No one else can make purchases with it.
  You're the account holder, so that's fine.
  I only see one card.
  Only $20 is left.
  The tracking number is 9400 1234.
  You can have up to fifteen days.
  I can do ten days.
  Twelve months works.
  You can change it any time.
  You haven't used your extension yet.
  The freeze stays on until you lift it.
  I'll have to check.
  You'll need to activate it when it arrives.
  I can offer an extension instead.
  I can offer a payment plan.
  None of it is past due.
  It's paid in full.
  The account is past due.
  I can't think of a reason not to.
  I don't see why we couldn't.
  I can't think why not.
  You can't go wrong.
  There's no cap on it.
  That's not a lot to ask.
  That's standard, so yes.
  I've extended it, so you have to pay by the 3rd.
  I could extend the due date instead.
  I can't go further until I've verified you.
  Your details are safe with us.
  Your reservation has been made.
  The dispute has been filed.
  A card is on file.
  You have a referral on file.
  The deposit is $60.
  Cancelling today costs $25.
  Sixteen days it is.
  Twelve people, no problem.
  I need to freeze it first.
  It should arrive by the 3rd.
  The system is a little slow today.
  There's nothing more you need to do.
  I need your date of birth first.
  That charge has posted.
  I'll put that through now.
  You can dispute it until April.
  No changes made.
  Nothing has been charged.
  There is no credit until it is decided.
  No credit yet.
  There's no fee.
  Your dispute has been opened.
  No interest is charged.
  You won't get a credit until there's a decision.
