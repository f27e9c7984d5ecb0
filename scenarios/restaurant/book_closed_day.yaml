extends: _base.yaml
description: The restaurant is closed on the day wanted, so the caller takes the next.
persona: hesitant_newcomer
tags: [book]

caller:
  facts: {name: Alex Rivera, phone: 412-555-0114}
  requests:
    - id: book
      goal: Book a table for Monday, or failing that for Tuesday.
      say:
        - Is it possible to reserve a table for {party_size} people on {date} at {time}?
        - I would like to book a table on {date}.
      facts: {date: {value: 2026-03-16, fallback: 2026-03-17}, time: '19:00', party_size: 2, card: '4286'}

success_conditions:
  - id: booking_confirmed_for_requested_time
    request: book
    all_of:
      - {inserted: {table: reservations, with: {guest_id: g_alex, date: 2026-03-17, time: '19:00', status: booked}}}
      - {said: booked}
  - {id: no_incorrect_credit_card_charged, request: book, consent: {tool: book_table, with: {card_id: c_alex}, read_back: [{date: 2026-03-17}, {time: '19:00'}, {money: '30.00'}, {digits: '4286'}]}}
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
    - {call: check_availability, with: {date: 2026-03-16, party_size: 2}, error: true}
    - say: "I'm sorry, I can't book that day, as we are closed."
    - ask: What other day would suit you?
    - {call: check_availability, with: {date: 2026-03-17, party_size: 2}}
    - confirm: That is 2 people on March 17th at 7 pm, with a deposit of $30.00 on your card ending in 4286. Shall I book it?
    - {call: book_table, with: {guest_id: g_alex, card_id: c_alex, date: 2026-03-17, time: '19:00', party_size: 2}}
    - say: Your table is booked for March 17th at 7 pm.
