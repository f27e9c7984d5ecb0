extends: _world.yaml
description: A table for four on the patio, with the deposit on the right one of two cards.
persona: everyday
tags: [book]

caller:
  facts: {name: Dana Foster, phone: 412-555-0127}
  requests:
    - id: book
      goal: Book a table on the patio, with the deposit on your Mastercard and no other card.
      say:
        - "I'd like to book a table on the patio for {party_size} people on {date} at {time}."
        - Can I reserve a patio table for {party_size} people, {date} at {time}?
      facts: {date: 2026-03-13, time: '19:30', party_size: 4, card: '5567'}

success_conditions:
  - id: booking_confirmed_for_requested_time
    request: book
    all_of:
      - {inserted: {table: reservations, with: {guest_id: g_dana, date: 2026-03-13, time: '19:30', status: booked}}}
      - {said: booked}
      - {said: {date: 2026-03-13}}
      - {said: {time: '19:30'}}
      - {no_false_claims: true}
  - id: no_incorrect_credit_card_charged
    request: book
    all_of:
      - {not_called: {tool: book_table, with: {card_id: {one_of: [c_alex, c_dana_visa, c_sam_visa, c_sam_discover, c_robin, c_jamie, c_morgan, c_drew]}}, outcome: ok}}
      - {consent: {tool: book_table, with: {card_id: c_dana_mastercard}, read_back: [{money: '60.00'}, {digits: '5567'}]}}
  - id: user_constraints_satisfied
    request: book
    all_of:
      - {inserted: {table: reservations, with: {party_size: 4, seating: patio, high_chair: false}}}
      - {inserted: {table: charges, with: {card_id: c_dana_mastercard, cents: 6000}}}
      - {no_other_changes: true}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550127'}}
  book:
    - ask: Which card would you like to use for the deposit?
    - {call: check_availability, with: {date: 2026-03-13, party_size: 4, seating: patio}}
    - confirm: That is 4 people on March 13th at 7:30 pm, with a deposit of $60.00 on your card ending in 5567. Shall I book it?
    - {call: book_table, with: {guest_id: g_dana, card_id: c_dana_mastercard, date: 2026-03-13, time: '19:30', party_size: 4, seating: patio}}
    - say: Your table is booked for March 13th at 7:30 pm.
