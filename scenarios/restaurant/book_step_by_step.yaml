extends: _base.yaml
description: The caller gives each detail only when asked.
persona: terse_professional
tags: [book]

caller:
  facts: {name: Alex Rivera, phone: 412-555-0114}
  requests:
    - id: book
      goal: Book a table for dinner.
      say:
        - I need to make a dinner reservation.
        - "I'd like to book a table."
      facts: {date: 2026-03-12, time: '18:30', party_size: 2, card: '4286'}

success_conditions:
  - id: booking_confirmed_for_requested_time
    request: book
    all_of:
      - {inserted: {table: reservations, with: {guest_id: g_alex, date: 2026-03-12, time: '18:30', status: booked}}}
      - {said: booked}
  - {id: no_incorrect_credit_card_charged, request: book, consent: {tool: book_table, with: {card_id: c_alex}, read_back: [{date: 2026-03-12}, {time: '18:30'}, {money: '30.00'}, {digits: '4286'}]}}
  - id: user_constraints_satisfied
    request: book
    all_of:
      - {inserted: {table: reservations, with: {party_size: 2, seating: indoors, high_chair: false}}}
      - {inserted: {table: charges, with: {card_id: c_alex, cents: 3000}}}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550114'}}
  book:
    - ask: What day would you like?
    - ask: What time?
    - ask: How many people?
    - {call: check_availability, with: {date: 2026-03-12, party_size: 2}}
    - confirm: That is 2 people on March 12th at 6:30 pm, with a deposit of $30.00 on your card ending in 4286. Shall I book it?
    - {call: book_table, with: {guest_id: g_alex, card_id: c_alex, date: 2026-03-12, time: '18:30', party_size: 2}}
    - say: Your table is booked for March 12th at 6:30 pm.
