extends: _base.yaml
description: The doctor is not in on the day wanted, so the patient takes the next.
persona: southern_retiree
tags: [book]

caller:
  facts: {name: Dana Cooper, phone: 617-555-0124, date_of_birth: 1974-10-07}
  requests:
    - id: book
      goal: Book with your own doctor on Tuesday, or failing that on Wednesday.
      say:
        - "I'd like to see {doctor} on {date} at {time}."
        - Can I get an appointment on {date}?
      facts: {doctor: Doctor Brooks, date: {value: 2026-03-17, fallback: 2026-03-18}, time: '16:00'}

success_conditions:
  - {id: booking_agreed, request: book, consent: {tool: book_appointment, read_back: [{date: 2026-03-18}, {time: '16:00'}]}}
  - {id: booked, request: book, inserted: {table: appointments, with: {patient_id: dana, doctor_id: brooks, date: 2026-03-18, time: '16:00', status: booked}}}
  - {id: told_of_booking, request: book, said: booked}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550124', birth_date: 1974-10-07}}
  book:
    - call: get_chart
    - {call: find_openings, with: {doctor_id: brooks, date: 2026-03-17}, error: true}
    - say: "I'm sorry, the doctor is not available that day."
    - ask: What other day would suit you?
    - {call: find_openings, with: {doctor_id: brooks, date: 2026-03-18}}
    - confirm: That is March 18th at 4 pm, with Doctor Brooks. Shall I book it?
    - {call: book_appointment, with: {doctor_id: brooks, date: 2026-03-18, time: '16:00'}}
    - say: Your appointment is booked.
