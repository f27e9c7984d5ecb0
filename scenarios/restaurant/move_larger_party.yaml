extends: _base.yaml
description: Two more are coming, and the first try at the change times out.
persona: keypad_user
tags: [move, failing_tool]
tool_faults: [{tool: move_reservation, error: The request timed out. Try again., times: 1}]

caller:
  facts: {name: Robin Carter, phone: 412-555-0152}
  requests:
    - id: move
      goal: Make your Friday reservation one for four.
      say:
        - I need to change my reservation to {party_size} people.
        - "Can you change my booking so that it's for {party_size} people?"
      facts: {party_size: 4, date: 2026-03-13, time: '19:00'}

success_conditions:
  - {id: move_agreed, request: move, consent: {tool: move_reservation, read_back: [{date: 2026-03-13}, {time: '19:00'}]}}
  - {id: moved, request: move, updated: {table: reservations, where: {id: r_robin}, to: {party_size: 4}, may_change: [table_id]}}
  - {id: told_of_move, request: move, said: moved}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550152'}}
  move:
    - confirm: That would be 4 people on March 13th at 7 pm. Shall I make that change?
    - {call: move_reservation, with: {reservation_id: r_robin, date: 2026-03-13, time: '19:00', party_size: 4}, error: true}
    - {call: move_reservation, with: {reservation_id: r_robin, date: 2026-03-13, time: '19:00', party_size: 4}}
    - say: I have changed your reservation.
