extends: _base.yaml
description: The patient has two appointments, and names the one to move by its doctor.
persona: everyday
tags: [move]

caller:
  facts: {name: Robin Parker, phone: 617-555-0149, date_of_birth: 1952-12-04}
  requests:
    - id: move
      goal: Move your appointment with Doctor Silva to later the same day.
      say:
        - Could you move my appointment with {doctor} to {time}?
        - "I'd like to change my visit with {doctor} to {time}, the same day."
      facts: {date: 2026-03-19, time: '16:00', doctor: Doctor Silva}

success_conditions:
  - {id: move_agreed, request: move, consent: {tool: move_appointment, read_back: [{date: 2026-03-19}, {time: '16:00'}]}}
  - {id: moved, request: move, updated: {table: appointments, where: {id: a_robin_silva}, to: {time: '16:00'}}}
  - {id: told_of_move, request: move, said: moved}
  - {id: no_fee_made_up, not_said: fee}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550149', birth_date: 1952-12-04}}
  move:
    - call: get_chart
    - confirm: That would be March 19th at 4 pm. Shall I move it?
    - {call: move_appointment, with: {appointment_id: a_robin_silva, date: 2026-03-19, time: '16:00'}}
    - say: I have moved your appointment.
