extends: _base.yaml
description: The one large table is taken at the time wanted, so the caller takes a later one.
persona: indian_engineer
tags: [book]

caller:
  facts: {name: Alex Rivera, phone: 412-555-0114}
  requests:
    - id: book
      goal: Book a table for six. If your time is taken, the later one will do.
      say:
        - I want to book a table for {party_size} people on {date} at {time}.
        - Do you have a table for {party_size} people on {date}?
      facts: {date: 2026-03-14, time: {value: '19:00', fallback: '20:30'}, party_size: 6, card: '4286'}

success_conditions:
  - id: booking_confirmed_for_requested_time
    request: book
    all_of:
      - {inserted: {table: reservations, with: {guest_id: g_alex, date: 2026-03-14, time: '20:30', status: booked}}}
      - {said: booked}
  - {id: no_incorrect_credit_card_charged, request: book, consent: {tool: book_table, with: {card_id: c_alex}, read_back: [{date: 2026-03-14}, {time: '20:30'}, {money: '90.00'}, {digits: '4286'}]}}
  - id: user_constraints_satisfied
    request: book
    all_of:
      - {inserted: {table: reservations, with: {party_size: 6, seating: indoors, high_chair: false}}}
      - {inserted: {table: charges, with: {card_id: c_alex, cents: 9000}}}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550114'}}
  book:
    - say: "I'm sorry, that time is not available."
    - ask: What other time would suit you?
    - {call: check_availability, with: {date: 2026-03-14, party_size: 6}}
    - confirm: That is 6 people on March 14th at 8:30 pm, with a deposit of $90.00 on your card ending in 4286. Shall I book it?
    - {call: book_table, with: {guest_id: g_alex, card_id: c_alex, date: 2026-03-14, time: '20:30', party_size: 6}}
    - say: Your table is booked for March 14th at 8:30 pm.
