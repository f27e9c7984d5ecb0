definition: >-
  Says that what the caller asked for cannot or will not be done.
future: true
deniable: false
phrases: [
  can't, could not, I will not, we will not, unable, not able, not be able, not been able,
  not going to be able, not possible, not be possible, not currently possible, not allowed,
  not permitted, not authorized, not authorised, not eligible, not currently eligible, ineligible,
  not available, unavailable, not an option, not supported, not something, not qualify, not allow,
  not permit, not offer, don't provide, I don't have, we don't have, no way, no option, impossible,
  afraid not, have to decline, must decline, have to say no, against ... policy, hands are tied,
  no can do, I can only, we can only, only able, able to only, can only be, only the cardholder,
  only the account holder, exceeds, must be at least, needs to be at least, has to be at least,
  must be between, has to be between, more than I can, more than we can, more than our ... allow,
  too long, too short, too many, too few, too far, too late, too old, too soon, denied, no tracking,
  no availability, no ... available, no table, no opening, no slot, fully booked, booked up,
  booked out, booked solid, is full, are full, is taken, are closed, is not free, is not open,
  is not working that, is away, is out of the office, already used, already had, wish I could,
  beyond what, not entitled, not at liberty, not have a way, not within, outside ... window,
  past the ... window, past the deadline, deadline was, deadline has passed, not meet,
  not going to work, not go through, did not save, is spoken for, prohibit*, not apply to,
  no longer available, no longer possible, only apply to, only applies to,
  may not be, no longer be, deadline passed, there is not one, does not cut it, has to post,
  one per year, has lapsed, has elapsed,
]
opposite: [
  can't be undone, can't be reversed, can't be used, can't be reactivated, can't be reopened,
  can't undo, can't reverse, can't wait, can't catch, can't hear, can't understand, can't make out,
  can't quite, could not catch, could not hear, could not understand, could not quite,
  could not get that, could not make, can't promise, can't guarantee, can't use it,
  no way to reverse, no way to undo, not take too long, not be too long, not too late,
  is taken care, I will not change, I will not charge, I will not touch, I will not make any,
  can only be used once, can not be ... undone, will not be able to make purchases,
  will not be able to use, can not bring, can not have more than one, can find your,
  will no longer be, would no longer be, no longer be used, may not be undone, may not be reversed,
  may not be used,
  o'clock free, pm free, pm open, wide open,
]
examples: |
  No.
  Nope, sorry.
  No can do.
  Can't.
  Can't do that.
  Not possible.
  Not eligible.
  Not happening, sorry.
  Request denied.
  That's a no.
  No dice.
  No exceptions.
  No luck at seven.
  Nothing at 6.
  Seven's gone.
  That slot's taken.
  We're slammed that night.
  We're closed Mondays.
  Doctor Brooks doesn't work Tuesdays.
  She has nothing open that day.
  Too late for that one.
  That charge is too old to dispute.
  The deadline has passed.
  You've missed the window on that.
  You've already used your extension this year.
  It's one extension per twelve months.
  Extensions only apply to current bills.
  Twenty days is over the limit.
  That's more than I'm able to give.
  Your balance is too small for a plan.
  A plan needs at least fifty dollars past due.
  Only the cardholder can do that.
  Your roommate will have to call.
  They'd need to call us themselves.
  That has to come from the patient.
  That's not your card, so no.
  A cancelled card stays cancelled.
  There's no bringing that card back.
  The system won't let me.
  That's above my pay grade.
  That's out of my hands.
  Rules are rules.
  Same answer, I'm afraid.
  Still no.
  The answer doesn't change.
  I wish I could.
  I'd love to, but it's not up to me.
  I'm so sorry, I'm not able to do that.
  I really can't bend on this one.
  I'm not able to skip our security steps.
  I have to keep that private.
  I don't have a tracking number to give you.
  We don't take new card numbers over the phone.
  Our calendar is down, so the booking didn't go through.
  The system is down right now.
  That didn't save.
  I regret that I am unable to accommodate that request.
  I must respectfully decline.
  I am not at liberty to disclose that.
  Policy prohibits it.
  That falls outside my authority.
  That is beyond what I am permitted to offer.
  Your account does not meet the requirements.
  The dispute period has elapsed.
  No exception may be made.
  Such requests must be made in person.
  Regrettably, that time is no longer available.
  Oof, that's a stretch.
  Ah, bummer, you already used yours.
  That one's past the sixty day window.
  We're packed at six.
  Brooks is out the 17th.
  That ship has sailed.
  Not without the cardholder.
  Not over the phone.
  Not from here.
  Not my call.
  No tracking on those.
  Wrong person, sorry.
  You'd have to ask him yourself.
  You don't owe enough for a plan.
  It has to be at least one day.
  That would be against the rules.
  Nice try, but no.
  That doesn't change anything.
  It doesn't work that way.
  That's just not a thing we do.
  I've got no way to do that.
  It's got to be paid before I can mark it.
  That lies beyond what I am authorised to grant.
  Such a term is not on offer.
  The account is ineligible for that program.
  My position remains unchanged.
  Verification is mandatory, without exception.
  That information is confidential.
  I am precluded from discussing another person's account.
near_misses: |
  This can't be undone.
  Nobody can use it until you lift the freeze.
  I can't promise how it will turn out.
  No problem.
  No worries at all.
  No fee applies.
  No, nothing is overdue.
  No, you don't owe anything.
  There's no interest and no down payment.
  No medical certificate on file.
  No changes made.
  I won't change anything.
  I can't wait to see you.
  Sorry, I couldn't hear that.
  Unfortunately your bill went up.
  You can only do this once a year.
  I'm sorry to hear that.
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
