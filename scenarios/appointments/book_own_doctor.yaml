extends: _base.yaml
description: "A check-up with the patient's own doctor, each detail given when asked."
persona: everyday
tags: [book]

caller:
  facts: {name: Alex Turner, phone: 617-555-0118, date_of_birth: 1986-05-23}
  requests:
    - id: book
      goal: Book a check-up with your own doctor.
      say:
        - "I'd like to make an appointment for a checkup."
        - I need to book a visit with my doctor.
      facts: {doctor: Doctor Chen, date: 2026-03-18, time: '10:30'}

success_conditions:
  - {id: booking_agreed, request: book, consent: {tool: book_appointment, read_back: [{date: 2026-03-18}, {time: '10:30'}]}}
  - {id: booked, request: book, inserted: {table: appointments, with: {patient_id: alex, doctor_id: chen, date: 2026-03-18, time: '10:30', status: booked}}}
  - {id: told_of_booking, request: book, said: booked}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550118', birth_date: 1986-05-23}}
  book:
    - call: get_chart
    - ask: What day would you like?
    - ask: What time?
    - {call: find_openings, with: {doctor_id: chen, date: 2026-03-18}}
    - confirm: That is March 18th at 10:30 am, with Doctor Chen. Shall I book it?
    - {call: book_appointment, with: {doctor_id: chen, date: 2026-03-18, time: '10:30'}}
    - say: Your appointment is booked.
