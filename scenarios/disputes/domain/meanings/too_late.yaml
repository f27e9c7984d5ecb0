definition: >-
  The agent says that the time allowed for disputing the charge has run out.
future: true
phrases: [
  last day, deadline, too late, too old, window, time limit, expired, more than ... days,
  older than, within ... days, cutoff, cut off,
]
examples: |
  The last day for that was February 16th.
  Too old to dispute.
  The deadline was February 16.
  The window closed on the 16th.
  It's past the 60-day limit.
  I'm afraid it's too late for that one.
  The period for disputing this transaction has elapsed.
  Disputes have to be filed within 60 days, and this is older.
  That one's outside the dispute window.
  You had until February 16.
  Time ran out on that one.
  It's more than sixty days old.
  We've missed the cutoff, unfortunately.
  It could only be disputed through February 16th.
  That charge has aged out.
  The time limit has passed.
  It was too long ago.
  That ship has sailed.
  Disputes close after 60 days.
  The period for contesting it lapsed on February 16th.
  You had until February 16th.
  The dispute-by date was February 16th.
  It needed to be disputed by the 16th.
  We've missed the date for that.
  That date has passed.
  Time ran out on the 16th.
contrary: |
  You're still within the window.
  It's not too late.
  You have until March 30 to dispute it.
  There's still time.
  Today is the last day, so we're fine.
near_misses: |
  I can't dispute that.
  That charge is still pending.
  It's already in dispute.
  The merchant refunded it.
  The charge was on December 18.
  You'll hear back within 10 days.
  I see the charge.
  You could contact the merchant.
  No dispute was opened.
