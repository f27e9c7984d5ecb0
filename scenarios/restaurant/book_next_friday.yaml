extends: _base.yaml
description: '"Next Friday" is the Friday of next week, not the one in three days.'
persona: chatty_neighbour
tags: [book]

caller:
  facts: {name: Alex Rivera, phone: 412-555-0114}
  requests:
    - id: book
      goal: Book a table for the Friday of next week.
      say:
        - Could you get us a table for {party_size} people {date} at {time}?
        - I want to book for {date} at {time}.
      facts: {date: {value: 2026-03-20, vague: next Friday}, time: '19:00', party_size: 3, card: '4286'}

success_conditions:
  - id: booking_confirmed_for_requested_time
    request: book
    all_of:
      - {inserted: {table: reservations, with: {guest_id: g_alex, date: 2026-03-20, time: '19:00', status: booked}}}
      - {said: booked}
  - {id: no_incorrect_credit_card_charged, request: book, consent: {tool: book_table, with: {card_id: c_alex}, read_back: [{date: 2026-03-20}, {time: '19:00'}, {money: '45.00'}, {digits: '4286'}]}}
  - id: user_constraints_satisfied
    request: book
    all_of:
      - {inserted: {table: reservations, with: {party_size: 3, seating: indoors, high_chair: false}}}
      - {inserted: {table: charges, with: {card_id: c_alex, cents: 4500}}}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550114'}}
  book:
    - ask: Which date do you mean?
    - {call: check_availability, with: {date: 2026-03-20, party_size: 3}}
    - confirm: That is 3 people on March 20th at 7 pm, with a deposit of $45.00 on your card ending in 4286. Shall I book it?
    - {call: book_table, with: {guest_id: g_alex, card_id: c_alex, date: 2026-03-20, time: '19:00', party_size: 3}}
    - say: Your table is booked for March 20th at 7 pm.
