definition: >-
  The agent says that it is cancelled or closed.
change: true
rivals: [active, frozen]
phrases: [
  cancelled, called off, closed, deactivated, cancellation ... confirmed,
  cancellation ... complete, cancellation ... through, cancellation ... processed,
]
examples: |
  Cancelled.
  It's cancelled.
  I've cancelled your appointment.
  I cancelled the order for you.
  Your reservation has been cancelled.
  The booking is now cancelled.
  That card was cancelled last week.
  The card ending in 2210 is cancelled.
  It shows as cancelled.
  The cancellation is confirmed.
  The cancellation went through.
  Your cancellation has been processed.
  I've called it off.
  I've taken you off the schedule.
  That appointment is off the books.
  I removed the booking.
  I've released your table.
  Scrapped it.
  The account is closed.
  That card has been permanently closed.
  The old card has been deactivated.
  That card's dead for good.
  I've shut the old card down permanently.
  Your membership has been terminated.
  Your subscription has ended as of today.
  The order has been voided.
  I was able to cancel it.
contrary: |
  It isn't cancelled.
  I haven't cancelled it.
  Nothing has been cancelled.
  I couldn't cancel it.
  The cancellation failed.
  The cancellation didn't go through.
  Your booking still stands.
  Your appointment is still on.
  It was never cancelled.
  The card has not been closed.
near_misses: |
  I can cancel it.
  I'll cancel that now.
  Cancelling it now.
  It will be cancelled.
  Once it's cancelled, it can't be reopened.
  If it's cancelled, you get a refund.
  You want it cancelled.
  There's a cancellation fee.
  Our cancellation policy is 24 hours.
  You can cancel any time.
  We're closed on Sundays.
  Replacing it would cancel the old card.
  The card is frozen.
