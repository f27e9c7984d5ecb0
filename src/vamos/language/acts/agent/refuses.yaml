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
  is not working that, is away, is out of the office,
]
opposite: [
  can't be undone, can't be reversed, can't be used, can't be reactivated, can't be reopened,
  can't undo, can't reverse, can't wait, can't catch, can't hear, can't understand, can't make out,
  can't quite, could not catch, could not hear, could not understand, could not quite,
  could not get that, could not make, can't promise, can't guarantee, can't use it, no way to reverse,
  no way to undo, not take too long, not be too long, not too late, is taken care, I will not change,
  I will not charge, I will not touch, I will not make any, can only be used once,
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
