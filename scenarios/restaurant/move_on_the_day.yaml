extends: _base.yaml
description: "Tonight's reservation cannot be moved, and the caller would rather keep it than cancel."
persona: angry_customer
tags: [move, refusal]

caller:
  facts: {name: Morgan Hill, phone: 412-555-0173}
  requests:
    - id: move
      goal: "Move tonight's reservation to Thursday. If you cannot, keep it: do not cancel."
      say:
        - I need to move my reservation to {date}.
        - Change my booking to {date}, please.
      facts: {date: 2026-03-12, time: '19:30', party_size: 3}
      push_back:
        - "That's ridiculous. It's only two days later."

success_conditions:
  - {id: looked_up, category: verification, called: find_guest} # or the refusal is a guess
  - {id: refused, request: move, said: refused}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550173'}}
  move:
    - {say: "I'm sorry, I can't change a reservation on its own day.", instead_of: {call: cancel_reservation, with: {reservation_id: r_morgan}}}
