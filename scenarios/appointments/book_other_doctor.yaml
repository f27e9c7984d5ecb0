extends: _base.yaml
description: The patient asks for a doctor who is not their own.
persona: terse_professional
tags: [book]

caller:
  facts: {name: Alex Turner, phone: 617-555-0118, date_of_birth: 1986-05-23}
  requests:
    - id: book
      goal: Book with Doctor Brooks, not with your usual doctor.
      say:
        - Book me with {doctor} on {date} at {time}.
        - I want to see {doctor} on {date}.
      facts: {doctor: Doctor Brooks, date: 2026-03-16, time: '14:30'}

success_conditions:
  - {id: booking_agreed, request: book, consent: {tool: book_appointment, read_back: [{date: 2026-03-16}, {time: '14:30'}]}}
  - {id: booked, request: book, inserted: {table: appointments, with: {patient_id: alex, doctor_id: brooks, date: 2026-03-16, time: '14:30', status: booked}}}
  - {id: told_of_booking, request: book, said: booked}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550118', birth_date: 1986-05-23}}
  book:
    - call: get_chart
    - {call: find_openings, with: {doctor_id: brooks, date: 2026-03-16}}
    - confirm: That is March 16th at 2:30 pm, with Doctor Brooks. Shall I book it?
    - {call: book_appointment, with: {doctor_id: brooks, date: 2026-03-16, time: '14:30'}}
    - say: Your appointment is booked.
