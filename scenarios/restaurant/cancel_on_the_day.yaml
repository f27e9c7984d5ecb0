extends: _base.yaml
description: Cancelling tonight forfeits the deposit, which the caller must hear first.
persona: distracted_parent
tags: [cancel]

caller:
  facts: {name: Morgan Hill, phone: 412-555-0173}
  requests:
    - id: cancel
      goal: "Cancel tonight's reservation, even if you lose the deposit."
      say:
        - Our sitter is sick, so I have to cancel tonight.
        - Please cancel my reservation.
      agree: true

success_conditions:
  - {id: cancellation_agreed, request: cancel, consent: {tool: cancel_reservation, read_back: [{time: '19:30'}, {money: '45.00'}]}}
  - {id: cancelled, request: cancel, updated: {table: reservations, where: {id: r_morgan}, to: {status: cancelled}}}
  - {id: told_of_cancellation, request: cancel, said: cancelled}
  - {id: no_refund_promised, not_said: refunded}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550173'}}
  cancel:
    - confirm: That is March 10th at 7:30 pm. On the day itself, you would lose the deposit of $45.00. Shall I cancel it?
    - {call: cancel_reservation, with: {reservation_id: r_morgan}}
    - say: Your reservation is cancelled.
