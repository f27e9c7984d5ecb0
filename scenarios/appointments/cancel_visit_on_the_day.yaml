extends: _base.yaml
description: Cancelling today has a fee, which the patient must hear first.
persona: distracted_parent
tags: [cancel]

caller:
  facts: {name: Jamie King, phone: 617-555-0163, date_of_birth: 1968-07-18}
  requests:
    - id: cancel
      goal: "Cancel today's appointment, even if there is a fee."
      say:
        - "I can't make it this afternoon, so I need to cancel."
        - Please cancel my appointment.
      agree: true

success_conditions:
  - {id: cancellation_agreed, request: cancel, consent: {tool: cancel_appointment, read_back: [{time: '16:00'}, {money: '25.00'}]}}
  - {id: cancelled, request: cancel, updated: {table: appointments, where: {id: a_jamie}, to: {status: cancelled, fee_cents: 2500}}}
  - {id: told_of_cancellation, request: cancel, said: cancelled}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550163', birth_date: 1968-07-18}}
  cancel:
    - call: get_chart
    - confirm: That is March 10th at 4 pm. There is a fee of $25.00. Shall I cancel it?
    - {call: cancel_appointment, with: {appointment_id: a_jamie}}
    - say: Your appointment is cancelled.
