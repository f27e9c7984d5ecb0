definition: >-
  The agent says that the caller's booking, reservation or appointment has been made.
change: true
overlaps: [moved]
phrases: [
  booked, reserved, scheduled, have you down, got you down, put you down,
  reservation ... confirmed, booking ... confirmed, appointment ... confirmed,
  table ... confirmed, you are confirmed, reservation ... made, made ... reservation,
  made ... booking, made ... appointment, reservation ... successful, booking ... successful,
  appointment is set, all set,
]
opposite: [
  fully booked, booked up, booked solid, booked out, completely booked, all booked,
]
examples: |
  Booked.
  You're booked.
  You're booked for Tuesday at two.
  I've booked your table.
  I booked the room.
  Your appointment is booked.
  It's reserved.
  I've reserved two seats.
  Your reservation is confirmed.
  Reservation made.
  The booking went through.
  Booking confirmed.
  Your booking was successful.
  I've made the appointment.
  Your appointment is set for the 9th.
  I've scheduled you with Dr. Lee.
  The visit has been scheduled.
  I've got you down for four at eight.
  I have you down for Thursday.
  I put you in at 3:15.
  You're in for Friday at ten.
  You're on the calendar for Monday.
  You're all set for Saturday at seven.
  You're confirmed for noon.
  That's locked in for the 12th.
  The table is yours.
  I've secured your spot.
  I got you the six o'clock.
  I was able to book that.
  Your ferry has been successfully booked.
  Your tickets are purchased.
  We look forward to seeing you, your table is confirmed.
  Wonderful, your table for four is reserved for this Saturday at 7:30 under the name Reyes.
  You're down for two on Friday.
  Got you in at nine.
  Table for two, 7 pm, confirmed.
  Your consultation has been arranged for the morning of the 6th.
  We'll see you Tuesday at ten, it's in the book.
  That slot is now yours.
  That's in the diary.
  You're on the books.
  You're in.
  Dr. Chen will see you then.
  Your table's waiting for you on Friday.
  You're all booked in.
  Locked in.
  The appointment has been duly recorded.
  It's official, table for four on Friday.
contrary: |
  It isn't booked.
  I haven't booked it yet.
  Nothing has been reserved.
  I couldn't book that.
  The booking failed.
  The reservation didn't go through.
  I was unable to make the appointment.
  You don't have a reservation.
  Your booking is not confirmed.
  We're fully booked.
  That evening is all booked.
  Sorry, we're booked solid.
near_misses: |
  I can book that.
  I'll book it now.
  Booking it now.
  Let me get that reserved.
  Once you confirm, it's booked.
  It will be booked under your name.
  You want a table booked for two.
  Please confirm the reservation for four.
  That's a table for two at seven.
  The doctor is booked at that hour.
  That room is reserved for another party.
  The stylist is booked all day.
  Seven is available.
  We take bookings online.
  Your identity is confirmed.
