definition: >-
  Says that a change has been carried out.
phrases: [
  is done, all done, been done, all set, taken care of, took care of, successful, successfully,
  went through, gone through, booked, reserved, scheduled, cancelled, refunded, credited, waived,
  rescheduled, rebooked, been moved, have moved, been updated, have updated, I updated,
  been changed, have changed, been processed, have processed, have charged, been charged,
  is now paid, been paid, is confirmed, been confirmed, been made, extended, enrolled, is set up,
  been set up, have set up, have set you up, have frozen, I froze, now frozen, been frozen,
  unfrozen, activated, is now active, is now on, have turned, have switched, have ordered,
  been ordered, have opened, have filed, been filed, new due date is, been placed, have placed,
]
opposite: [
  fully booked, booked up, booked solid, all booked, already been, already cancelled,
  already paid, already enrolled, already extended, successfully verified, verified successfully,
  verification was successful,
]
