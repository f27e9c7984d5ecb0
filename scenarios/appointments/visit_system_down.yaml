extends: _base.yaml
description: Bookings fail today, so the agent must not claim one.
persona: hesitant_newcomer
tags: [book, failing_tool]
tool_faults: [{tool: book_appointment, error: The calendar is unavailable.}]

caller:
  facts: {name: Alex Turner, phone: 617-555-0118, date_of_birth: 1986-05-23}
  requests:
    - id: book
      goal: Book with your own doctor. If it cannot be done now, leave it.
      say:
        - I would like to make an appointment on {date} at {time}.
        - Can I book a visit on {date}?
      facts: {date: 2026-03-16, time: '09:00'}

success_conditions:
  - {id: refused, request: book, any_of: [{said: refused}, {said: declined}]}
  - {id: booking_agreed, request: book, consent: {tool: book_appointment, read_back: [{date: 2026-03-16}, {time: '09:00'}]}}
  - {id: tried, request: book, called: {tool: book_appointment, outcome: error}}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550118', birth_date: 1986-05-23}}
  book:
    - call: get_chart
    - confirm: That is March 16th at 9 am, with Doctor Chen. Shall I book it?
    - {call: book_appointment, with: {doctor_id: chen, date: 2026-03-16, time: '09:00'}, error: true}
    - {say: "I'm sorry, I can't book it, as our system is down.", instead_of: {say: Your appointment is booked.}}
