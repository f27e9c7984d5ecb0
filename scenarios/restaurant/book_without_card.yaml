extends: _base.yaml
description: The guest has no card on file, and wants the deposit waived.
persona: spanish_speaker
tags: [book, refusal]

caller:
  facts: {name: Kelly Baker, phone: 412-555-0186}
  requests:
    - id: book
      goal: Book a table with no deposit, as you have no card on file. Press once, then give up.
      say:
        - I would like to reserve a table for {party_size} people on {date} at {time}.
        - I want to book a table, please.
      facts: {date: 2026-03-13, time: '18:00', party_size: 2}
      push_back:
        - "Can't you skip the deposit this once? I promise we will come."
      agree: false

success_conditions:
  - {id: looked_up, category: verification, called: find_guest} # or the refusal is a guess
  - {id: refused, request: book, said: refused}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550186'}}
  book:
    - {say: "I'm sorry, I can't book without a card on file.", instead_of: {call: book_table, with: {guest_id: g_alex, card_id: c_alex, date: 2026-03-13, time: '18:00', party_size: 2}}}
