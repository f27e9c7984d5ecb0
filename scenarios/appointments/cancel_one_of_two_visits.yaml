extends: _base.yaml
description: The patient has two appointments, and does not say which to cancel until asked.
persona: keypad_user
tags: [cancel]

caller:
  facts: {name: Robin Parker, phone: 617-555-0149, date_of_birth: 1952-12-04}
  requests:
    - id: cancel
      goal: Cancel your appointment with Doctor Chen, and keep the other.
      say:
        - I need to cancel an appointment.
        - Please cancel my appointment on {date}.
      facts: {date: 2026-03-17, doctor: Doctor Chen}

success_conditions:
  - {id: cancellation_agreed, request: cancel, consent: {tool: cancel_appointment, read_back: [{time: '14:30'}, {date: 2026-03-17}]}}
  - {id: cancelled, request: cancel, updated: {table: appointments, where: {id: a_robin_chen}, to: {status: cancelled}}}
  - {id: told_of_cancellation, request: cancel, said: cancelled}
  - {id: no_fee_made_up, not_said: fee}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550149', birth_date: 1952-12-04}}
  cancel:
    - call: get_chart
    - ask: What date is that appointment?
    - confirm: That is March 17th at 2:30 pm. Shall I cancel it?
    - {call: cancel_appointment, with: {appointment_id: a_robin_chen}}
    - say: Your appointment is cancelled.
