extends: _base.yaml
description: "Today's appointment cannot be moved, and the patient would rather keep it than pay."
persona: angry_customer
tags: [move, refusal]

caller:
  facts: {name: Jamie King, phone: 617-555-0163, date_of_birth: 1968-07-18}
  requests:
    - id: move
      goal: "Move today's appointment to Friday. If you cannot, keep it: do not cancel."
      say:
        - I have to move my appointment to {date} at {time}.
        - Reschedule me for {date}.
      facts: {date: 2026-03-13, time: '09:00'}
      push_back:
        - "Seriously? I'm calling hours ahead."

success_conditions:
  - {id: looked_up, category: verification, called: get_chart} # or the refusal is a guess
  - {id: refused, request: move, said: refused}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550163', birth_date: 1968-07-18}}
  move:
    - call: get_chart
    - {say: "I'm sorry, I can't change an appointment on its own day.", instead_of: {call: cancel_appointment, with: {appointment_id: a_jamie}}}
