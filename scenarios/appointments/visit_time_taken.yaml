extends: _base.yaml
description: The time wanted is taken, so the patient takes a later one.
persona: indian_engineer
tags: [book]

caller:
  facts: {name: Sam Lopez, phone: 617-555-0137, date_of_birth: 1995-08-29}
  requests:
    - id: book
      goal: Book a second appointment. If the morning is taken, the afternoon will do.
      say:
        - I would like to schedule an appointment on {date} at {time}.
        - Please book me in on {date}.
      facts: {doctor: Doctor Chen, date: 2026-03-12, time: {value: '09:00', fallback: '14:30'}}

success_conditions:
  - {id: booking_agreed, request: book, consent: {tool: book_appointment, read_back: [{date: 2026-03-12}, {time: '14:30'}]}}
  - {id: booked, request: book, inserted: {table: appointments, with: {patient_id: sam, doctor_id: chen, date: 2026-03-12, time: '14:30', status: booked}}}
  - {id: told_of_booking, request: book, said: booked}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550137', birth_date: 1995-08-29}}
  book:
    - call: get_chart
    - say: "I'm sorry, that time is not available."
    - ask: What other time would suit you?
    - {call: find_openings, with: {doctor_id: chen, date: 2026-03-12}}
    - confirm: That is March 12th at 2:30 pm, with Doctor Chen. Shall I book it?
    - {call: book_appointment, with: {doctor_id: chen, date: 2026-03-12, time: '14:30'}}
    - say: Your appointment is booked.
