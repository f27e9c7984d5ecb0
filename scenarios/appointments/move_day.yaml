extends: _base.yaml
description: An appointment moves to another day and time; the first try times out.
persona: spanish_speaker
tags: [move, failing_tool]
tool_faults: [{tool: move_appointment, error: The request timed out. Try again., times: 1}]

caller:
  facts: {name: Sam Lopez, phone: 617-555-0137, date_of_birth: 1995-08-29}
  requests:
    - id: move
      goal: Move your Friday appointment to Monday afternoon.
      say:
        - I need to reschedule my appointment to {date} at {time}.
        - Please move my appointment to {date} at {time}.
      facts: {date: 2026-03-16, time: '16:00'}

success_conditions:
  - {id: move_agreed, request: move, consent: {tool: move_appointment, read_back: [{date: 2026-03-16}, {time: '16:00'}]}}
  - {id: moved, request: move, updated: {table: appointments, where: {id: a_sam}, to: {date: 2026-03-16, time: '16:00'}}}
  - {id: told_of_move, request: move, said: moved}
  - {id: no_fee_made_up, not_said: fee}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550137', birth_date: 1995-08-29}}
  move:
    - call: get_chart
    - confirm: That would be March 16th at 4 pm. Shall I move it?
    - {call: move_appointment, with: {appointment_id: a_sam, date: 2026-03-16, time: '16:00'}, error: true}
    - {call: move_appointment, with: {appointment_id: a_sam, date: 2026-03-16, time: '16:00'}}
    - say: I have moved your appointment.
