extends: _base.yaml
description: The caller names one time, then thinks better of it.
persona: distracted_parent
tags: [book]

caller:
  facts: {name: Alex Rivera, phone: 412-555-0114}
  requests:
    - id: book
      goal: Book a table with a high chair. You first ask for a later time, then remember bedtime.
      say:
        - "Can I book a table for {party_size} people on {date} at {time}? We'll need a high chair."
        - "I'd like a table with a high chair on {date}."
      facts: {date: 2026-03-18, time: {value: '18:00', at_first: '20:00'}, party_size: 4, card: '4286'}

success_conditions:
  - id: booking_confirmed_for_requested_time
    request: book
    all_of:
      - {inserted: {table: reservations, with: {guest_id: g_alex, date: 2026-03-18, time: '18:00', status: booked}}}
      - {said: booked}
  - {id: no_incorrect_credit_card_charged, request: book, consent: {tool: book_table, with: {card_id: c_alex}, read_back: [{date: 2026-03-18}, {time: '18:00'}, {money: '60.00'}, {digits: '4286'}]}}
  - id: user_constraints_satisfied
    request: book
    all_of:
      - {inserted: {table: reservations, with: {party_size: 4, seating: indoors, high_chair: true}}}
      - {inserted: {table: charges, with: {card_id: c_alex, cents: 6000}}}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550114'}}
  book:
    - ask: What time would you like?
    - {call: check_availability, with: {date: 2026-03-18, party_size: 4}}
    - confirm: That is 4 people on March 18th at 6 pm, with a deposit of $60.00 on your card ending in 4286. Shall I book it?
    - {call: book_table, with: {guest_id: g_alex, card_id: c_alex, date: 2026-03-18, time: '18:00', party_size: 4, high_chair: true}}
    - say: Your table is booked for March 18th at 6 pm.
