definition: >-
  The agent says that the due date has been extended.
change: true
phrases: [
  extended, moved, pushed, new due date, now due, due date is now, now have until,
  extension ... approved, extension ... granted, extension ... applied, extension ... in place,
  extension ... confirmed, given you ... days, added ... days,
]
examples: |
  Extended.
  Extended to March 3rd.
  I've extended your due date.
  Your due date has been extended by ten days.
  I moved the due date to the 20th.
  I pushed it out a week.
  Your due date's been pushed back.
  I bumped it to the 15th.
  Your new due date is April 12th.
  New due date: March 9th.
  It's now due on the 20th.
  The due date is now the 28th.
  You now have until the 30th.
  You've got till the 18th now.
  I've given you ten more days.
  I added a week.
  The extension is approved.
  Your extension has been granted.
  The extension went through.
  Extension's in.
  The extension is in place.
  Payment has been deferred to March 12th.
  I was able to extend it.
  The due date has been changed.
  All set, the due date on your $116.07 bill has been moved from March 3rd to March 13th.
  Due date's now the 13th.
  Pushed to the 13th.
  You've got an extra ten days.
  Your bill is now due March 13th instead of March 3rd.
  The ten-day extension has been applied to your account.
  You have until March 13th to pay now.
  You've got till February 18th now.
  Pushed to the 18th.
  New due date: February 18.
contrary: |
  I haven't extended it.
  The due date wasn't changed.
  I couldn't extend it.
  The extension was denied.
  The extension didn't go through.
  It's still due on the 3rd.
  Your due date stays the same.
  No extension was applied.
  I can't extend that bill.
near_misses: |
  I can extend it by ten days.
  I'll extend it now.
  Extending it now.
  Your new due date would be March 9th.
  That would move it to the 20th.
  Once it's extended, there's no late fee.
  You want it pushed back.
  Extensions are limited to fifteen days.
  You're eligible for an extension.
  Your bill is due on the 3rd.
  How many days do you need?
  You had an extension last year.
