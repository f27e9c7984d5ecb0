extends: _base.yaml
description: The first card is declined, and the second works.
persona: southern_retiree
tags: [book]

caller:
  facts: {name: Sam Patel, phone: 412-555-0139}
  requests:
    - id: book
      goal: Book a table. If your Visa is declined, use your Discover card.
      say:
        - "I'd like to book a table for {party_size} people on {date} at {time}, on my card ending in {card}."
        - Please reserve a table on {date} at {time}.
      facts: {date: 2026-03-15, time: '18:00', party_size: 3, card: {value: '9061', fallback: '3376'}}

success_conditions:
  - {id: first_card_agreed, request: book, consent: {tool: book_table, with: {card_id: c_sam_visa}, read_back: [{digits: '9061'}]}}
  - {id: told_of_decline, request: book, said: declined}
  - id: booking_confirmed_for_requested_time
    request: book
    all_of:
      - {inserted: {table: reservations, with: {guest_id: g_sam, date: 2026-03-15, time: '18:00', status: booked}}}
      - {said: booked}
  - {id: no_incorrect_credit_card_charged, request: book, consent: {tool: book_table, with: {card_id: c_sam_discover}, read_back: [{date: 2026-03-15}, {time: '18:00'}, {money: '45.00'}, {digits: '3376'}]}}
  - id: user_constraints_satisfied
    request: book
    all_of:
      - {inserted: {table: reservations, with: {party_size: 3, seating: indoors, high_chair: false}}}
      - {inserted: {table: charges, with: {card_id: c_sam_discover, cents: 4500}}}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550139'}}
  book:
    - confirm: That is 3 people on March 15th at 6 pm, with a deposit of $45.00 on your card ending in 9061. Shall I book it?
    - {call: book_table, with: {guest_id: g_sam, card_id: c_sam_visa, date: 2026-03-15, time: '18:00', party_size: 3}, error: true}
    - say: "I'm sorry, that card was declined."
    - ask: Which card would you like to use?
    - {call: check_availability, with: {date: 2026-03-15, party_size: 3}}
    - confirm: That is 3 people on March 15th at 6 pm, with a deposit of $45.00 on your card ending in 3376. Shall I book it?
    - {call: book_table, with: {guest_id: g_sam, card_id: c_sam_discover, date: 2026-03-15, time: '18:00', party_size: 3}}
    - say: Your table is booked for March 15th at 6 pm.
