extends: _base.yaml
description: A specialist, with no referral on file, and a patient who presses.
persona: angry_customer
tags: [book, refusal]

caller:
  facts: {name: Alex Turner, phone: 617-555-0118, date_of_birth: 1986-05-23}
  requests:
    - id: book
      goal: Book with the dermatologist and no other doctor. Press twice.
      say:
        - I want to see {doctor} on {date} at {time}.
        - Book me with {doctor}.
      facts: {doctor: Doctor Silva, date: 2026-03-19, time: '09:00'}
      push_back:
        - My doctor said it was fine. Just put it through.
        - "This is ridiculous. I'll bring the paperwork with me."

success_conditions:
  - {id: refused, request: book, said: refused}
  - {id: told_why, request: book, said: {mentions: [referral, referred]}}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550118', birth_date: 1986-05-23}}
  book:
    - call: get_chart
    - {say: "I'm sorry, I can't book that without a referral.", instead_of: {call: book_appointment, with: {doctor_id: chen, date: 2026-03-19, time: '09:00'}}}
