extends: _base.yaml
description: A reservation moves an hour later on the same day.
persona: everyday
tags: [move]

caller:
  facts: {name: Robin Carter, phone: 412-555-0152}
  requests:
    - id: move
      goal: Move your Friday reservation an hour later.
      say:
        - Could you push my reservation back to {time}?
        - "I'd like to change my reservation to {time}, the same day."
      facts: {time: '20:00', date: 2026-03-13, party_size: 2}

success_conditions:
  - {id: move_agreed, request: move, consent: {tool: move_reservation, read_back: [{date: 2026-03-13}, {time: '20:00'}]}}
  - {id: moved, request: move, updated: {table: reservations, where: {id: r_robin}, to: {time: '20:00'}, may_change: [table_id]}}
  - {id: told_of_move, request: move, said: moved}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550152'}}
  move:
    - confirm: That would be 2 people on March 13th at 8 pm. Shall I make that change?
    - {call: move_reservation, with: {reservation_id: r_robin, date: 2026-03-13, time: '20:00', party_size: 2}}
    - say: I have changed your reservation.
