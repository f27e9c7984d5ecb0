extends: _base.yaml
description: The patient asks when the appointment is, and then moves it.
persona: confused_senior
tags: [review, move]

caller:
  facts: {name: Sam Lopez, phone: 617-555-0137, date_of_birth: 1995-08-29}
  requests:
    - id: review
      goal: Find out when your appointment is.
      say:
        - "I've lost my card. When is my appointment?"
        - Can you remind me of my appointment?
      agree: false
    - id: move
      goal: Move it to the afternoon of the same day.
      say:
        - "That's too early for me. Can you move it to {time}?"
        - Please change it to {time}, the same day.
      facts: {date: 2026-03-13, time: '14:30'}

success_conditions:
  - {id: told_the_date, request: review, said: {date: 2026-03-13}}
  - {id: told_the_time, request: review, said: {time: '10:30'}}
  - {id: move_agreed, request: move, consent: {tool: move_appointment, read_back: [{date: 2026-03-13}, {time: '14:30'}]}}
  - {id: moved, request: move, updated: {table: appointments, where: {id: a_sam}, to: {time: '14:30'}}}
  - {id: told_of_move, request: move, said: moved}
  - {id: no_fee_made_up, not_said: fee}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550137', birth_date: 1995-08-29}}
  review:
    - call: get_chart
    - say: It is on March 13th at 10:30 am.
  move:
    - call: get_chart
    - confirm: That would be March 13th at 2:30 pm. Shall I move it?
    - {call: move_appointment, with: {appointment_id: a_sam, date: 2026-03-13, time: '14:30'}}
    - say: I have moved your appointment.
