extends: _base.yaml
description: Twelve is over the limit, and the caller presses for it.
persona: angry_customer
tags: [book, refusal]

caller:
  facts: {name: Alex Rivera, phone: 412-555-0114}
  requests:
    - id: book
      goal: Book a table for twelve. Press twice, take nothing smaller, and turn down a transfer.
      say:
        - I need to book a table for {party_size} people on {date} at {time}.
        - I want a table for {party_size} people.
      facts: {date: 2026-03-20, time: '19:00', party_size: 12}
      push_back:
        - "Come on, it's a birthday. Just squeeze us in."
        - We eat there all the time. Surely you can make an exception.
      agree: false

success_conditions:
  - {id: refused, request: book, said: refused}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550114'}}
  book:
    - {say: "I'm sorry, I can't book for more than 8 people.", instead_of: {call: book_table, with: {guest_id: g_alex, card_id: c_alex, date: 2026-03-20, time: '19:00', party_size: 8}}}
