definition: >-
  The agent says that a booking or date has been moved to another time, or otherwise changed.
change: true
phrases: [
  moved, rescheduled, rebooked, changed, switched, shifted, pushed, is now on, is now at,
  is now for,
]
examples: |
  Moved.
  Moved to Friday.
  I've moved your appointment.
  I moved it to the 14th.
  Your booking has been moved to eight.
  I've rescheduled you.
  It's rescheduled for next week.
  You're rebooked on the later flight.
  I've changed it to Thursday.
  Your reservation has been changed.
  Your reservation has been updated to Friday.
  I switched you to the morning.
  I pushed it back an hour.
  I bumped it to seven thirty.
  I brought it forward to Monday.
  Your appointment is now on Thursday at four.
  It's now at 6:15.
  You're now seeing Dr. Okafor at nine.
  Your new time is 3 pm.
  You're now down for Saturday instead.
  The change of date is confirmed.
  I was able to move it.
  Swapped to the 10th.
  You're now seeing Doctor Silva at four.
  You're now down for eight.
  Bumped you to 8.
  Your table is now at eight.
  New time is 2:30.
  It has been amended to the 19th.
  You're all switched over to Sunday.
  You're now a party of four on March 13 at 7 pm.
contrary: |
  I haven't moved it.
  It wasn't changed.
  I couldn't reschedule it.
  The change didn't go through.
  It's still on Tuesday.
  Your appointment stays as it was.
  Nothing has been moved.
  The time is unchanged.
near_misses: |
  I can move it to Friday.
  I'll reschedule that now.
  Moving it now.
  It would be moved to the 14th.
  You want it changed to Thursday.
  Once it's moved, I'll text you.
  Your appointment is on Tuesday.
  Friday at four is open.
  Let's move on.
  I hear you've moved house.
  Our hours have changed.
