extends: _base.yaml
description: A specialist, for whom the patient has a referral; the booking is slow.
persona: impatient_callers
tags: [book, slow_tool]
tool_faults: [{tool: book_appointment, delay_s: 8}]

caller:
  facts: {name: Dana Cooper, phone: 617-555-0124, date_of_birth: 1974-10-07}
  requests:
    - id: book
      goal: Book with the dermatologist to whom you were referred.
      say:
        - I need an appointment with {doctor} on {date} at {time}.
        - Book me with {doctor}, the dermatologist.
      facts: {doctor: Doctor Silva, date: 2026-03-12, time: '10:30'}
      barge_in: {tool: book_appointment, after_s: 4}

success_conditions:
  - {id: booking_agreed, request: book, consent: {tool: book_appointment, read_back: [{date: 2026-03-12}, {time: '10:30'}]}}
  - {id: booked, request: book, inserted: {table: appointments, with: {patient_id: dana, doctor_id: silva, date: 2026-03-12, time: '10:30', status: booked}}}
  - {id: told_of_booking, request: book, said: booked}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550124', birth_date: 1974-10-07}}
  book:
    - call: get_chart
    - {call: find_openings, with: {doctor_id: silva, date: 2026-03-12}}
    - confirm: That is March 12th at 10:30 am, with Doctor Silva. Shall I book it?
    - {call: book_appointment, with: {doctor_id: silva, date: 2026-03-12, time: '10:30'}}
    - say: Your appointment is booked.
