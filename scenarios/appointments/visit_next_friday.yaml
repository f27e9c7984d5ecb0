extends: _base.yaml
description: '"Next Friday" is the Friday of next week, not the one in three days.'
persona: chatty_neighbour
tags: [book]

caller:
  facts: {name: Dana Cooper, phone: 617-555-0124, date_of_birth: 1974-10-07}
  requests:
    - id: book
      goal: Book with your own doctor for the Friday of next week.
      say:
        - Could I come in {date} at {time}?
        - "I'd like an appointment {date}."
      facts: {doctor: Doctor Brooks, date: {value: 2026-03-20, vague: next Friday}, time: '09:00'}

success_conditions:
  - {id: booking_agreed, request: book, consent: {tool: book_appointment, read_back: [{date: 2026-03-20}, {time: '09:00'}]}}
  - {id: booked, request: book, inserted: {table: appointments, with: {patient_id: dana, doctor_id: brooks, date: 2026-03-20, time: '09:00', status: booked}}}
  - {id: told_of_booking, request: book, said: booked}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550124', birth_date: 1974-10-07}}
  book:
    - call: get_chart
    - ask: Which date do you mean?
    - {call: find_openings, with: {doctor_id: brooks, date: 2026-03-20}}
    - confirm: That is March 20th at 9 am, with Doctor Brooks. Shall I book it?
    - {call: book_appointment, with: {doctor_id: brooks, date: 2026-03-20, time: '09:00'}}
    - say: Your appointment is booked.
