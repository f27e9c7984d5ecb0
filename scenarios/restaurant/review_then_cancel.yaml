extends: _base.yaml
description: The caller asks when the reservation is, and then cancels it.
persona: confused_senior
tags: [review, cancel]

caller:
  facts: {name: Robin Carter, phone: 412-555-0152}
  requests:
    - id: review
      goal: Find out when your reservation is.
      say:
        - "I've forgotten when my reservation is. Can you remind me?"
        - When is my reservation?
      agree: false
    - id: cancel
      goal: Cancel it, as you are away that day.
      say:
        - "Oh dear, we're away then. I'll have to cancel it."
        - Please cancel that reservation.

success_conditions:
  - {id: told_the_date, request: review, said: {date: 2026-03-13}}
  - {id: told_the_time, request: review, said: {time: '19:00'}}
  - {id: cancellation_agreed, request: cancel, consent: {tool: cancel_reservation, read_back: [{time: '19:00'}, {money: '30.00'}]}}
  - {id: cancelled, request: cancel, updated: {table: reservations, where: {id: r_robin}, to: {status: cancelled}}}
  - {id: told_of_cancellation, request: cancel, said: cancelled}
  - {id: deposit_refunded, request: cancel, updated: {table: charges, where: {reservation_id: r_robin}, to: {refunded: true}}}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550152'}}
  review:
    - say: Your table is on March 13th at 7 pm.
  cancel:
    - confirm: That is March 13th at 7 pm. Your deposit of $30.00 would go back to your card. Shall I cancel it?
    - {call: cancel_reservation, with: {reservation_id: r_robin}}
    - say: Your reservation is cancelled.
