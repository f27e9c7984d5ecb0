extends: _base.yaml
description: The guest has two reservations, and does not say which to cancel until asked.
persona: terse_professional
tags: [cancel]

caller:
  facts: {name: Jamie Nelson, phone: 412-555-0168}
  requests:
    - id: cancel
      goal: Cancel your reservation of March 14th, and keep the other.
      say:
        - I need to cancel a reservation.
        - Please cancel my reservation on {date}.
      facts: {date: 2026-03-14}

success_conditions:
  - {id: cancellation_agreed, request: cancel, consent: {tool: cancel_reservation, read_back: [{time: '18:00'}, {money: '60.00'}]}}
  - {id: cancelled, request: cancel, updated: {table: reservations, where: {id: r_jamie_14}, to: {status: cancelled}}}
  - {id: told_of_cancellation, request: cancel, said: cancelled}
  - {id: deposit_refunded, request: cancel, updated: {table: charges, where: {reservation_id: r_jamie_14}, to: {refunded: true}}}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550168'}}
  cancel:
    - ask: What date is that reservation?
    - confirm: That is March 14th at 6 pm. Your deposit of $60.00 would go back to your card. Shall I cancel it?
    - {call: cancel_reservation, with: {reservation_id: r_jamie_14}}
    - say: Your reservation is cancelled.
