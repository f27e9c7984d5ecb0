definition: >-
  The agent says that the caller's booking, reservation or appointment has been made.
change: true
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
