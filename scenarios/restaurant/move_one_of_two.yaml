extends: _base.yaml
description: The guest has two reservations, and moves the later one.
persona: chatty_neighbour
tags: [move]

caller:
  facts: {name: Jamie Nelson, phone: 412-555-0168}
  requests:
    - id: move
      goal: Move your reservation of March 21st to the next day, and leave the other alone.
      say:
        - I have to move my reservation on March 21st to {date}.
        - Please change the March 21st booking to {date}, at the same time.
      facts: {date: 2026-03-22, time: '20:00', party_size: 2}

success_conditions:
  - {id: move_agreed, request: move, consent: {tool: move_reservation, read_back: [{date: 2026-03-22}, {time: '20:00'}]}}
  - {id: moved, request: move, updated: {table: reservations, where: {id: r_jamie_21}, to: {date: 2026-03-22}, may_change: [table_id]}}
  - {id: told_of_move, request: move, said: moved}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550168'}}
  move:
    - confirm: That would be 2 people on March 22nd at 8 pm. Shall I make that change?
    - {call: move_reservation, with: {reservation_id: r_jamie_21, date: 2026-03-22, time: '20:00', party_size: 2}}
    - say: I have changed your reservation.
