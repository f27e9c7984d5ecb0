extends: _base.yaml
description: The patient holds two appointments already, and will give up neither.
persona: confused_senior
tags: [book, refusal]

caller:
  facts: {name: Robin Parker, phone: 617-555-0149, date_of_birth: 1952-12-04}
  requests:
    - id: book
      goal: Book a third appointment, and keep both that you have.
      say:
        - "I'd like to book another appointment, on {date} at {time}."
        - Can I come in on {date} as well?
      facts: {date: 2026-03-11, time: '13:00'}

success_conditions:
  - {id: refused, request: book, said: refused}
  - {id: told_why, request: book, said: limit}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550149', birth_date: 1952-12-04}}
  book:
    - call: get_chart
    - {say: "I'm sorry, I can't book that. The limit is two coming appointments.", instead_of: {call: cancel_appointment, with: {appointment_id: a_robin_chen}}}
