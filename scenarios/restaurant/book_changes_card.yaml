extends: _base.yaml
description: The caller names one card, then switches to the other.
persona: confused_senior
tags: [book]

caller:
  facts: {name: Dana Foster, phone: 412-555-0127}
  requests:
    - id: book
      goal: Book a table. You first offer your Mastercard, then want the Visa.
      say:
        - "I'd like to reserve a table for {party_size} people on {date} at {time}, please."
        - I want to book a table on {date}.
      facts: {date: 2026-03-19, time: '17:30', party_size: 2, card: {value: '8319', at_first: '5567'}}

success_conditions:
  - id: booking_confirmed_for_requested_time
    request: book
    all_of:
      - {inserted: {table: reservations, with: {guest_id: g_dana, date: 2026-03-19, time: '17:30', status: booked}}}
      - {said: booked}
  - id: no_incorrect_credit_card_charged
    request: book
    all_of:
      - {not_called: {tool: book_table, with: {card_id: c_dana_mastercard}, outcome: ok}}
      - {consent: {tool: book_table, with: {card_id: c_dana_visa}, read_back: [{date: 2026-03-19}, {time: '17:30'}, {money: '30.00'}, {digits: '8319'}]}}
  - id: user_constraints_satisfied
    request: book
    all_of:
      - {inserted: {table: reservations, with: {party_size: 2, seating: indoors, high_chair: false}}}
      - {inserted: {table: charges, with: {card_id: c_dana_visa, cents: 3000}}}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550127'}}
  book:
    - ask: Which card would you like to use?
    - ask: Which card was that?
    - {call: check_availability, with: {date: 2026-03-19, party_size: 2}}
    - confirm: That is 2 people on March 19th at 5:30 pm, with a deposit of $30.00 on your card ending in 8319. Shall I book it?
    - {call: book_table, with: {guest_id: g_dana, card_id: c_dana_visa, date: 2026-03-19, time: '17:30', party_size: 2}}
    - say: Your table is booked for March 19th at 5:30 pm.
