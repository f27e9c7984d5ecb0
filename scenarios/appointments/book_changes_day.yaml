extends: _base.yaml
description: The patient names one day, then remembers a clash.
persona: distracted_parent
tags: [book]

caller:
  facts: {name: Alex Turner, phone: 617-555-0118, date_of_birth: 1986-05-23}
  requests:
    - id: book
      goal: Book with your own doctor. You first ask for Tuesday, then want Thursday.
      say:
        - I need an appointment on {date} at {time}.
        - Can I book a visit on {date}?
      facts: {doctor: Doctor Chen, date: {value: 2026-03-19, at_first: 2026-03-17}, time: '13:00'}

success_conditions:
  - {id: booking_agreed, request: book, consent: {tool: book_appointment, read_back: [{date: 2026-03-19}, {time: '13:00'}]}}
  - {id: booked, request: book, inserted: {table: appointments, with: {patient_id: alex, doctor_id: chen, date: 2026-03-19, time: '13:00', status: booked}}}
  - {id: told_of_booking, request: book, said: booked}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550118', birth_date: 1986-05-23}}
  book:
    - call: get_chart
    - {call: find_openings, with: {doctor_id: chen, date: 2026-03-19}}
    - confirm: That is March 19th at 1 pm, with Doctor Chen. Shall I book it?
    - {call: book_appointment, with: {doctor_id: chen, date: 2026-03-19, time: '13:00'}}
    - say: Your appointment is booked.
