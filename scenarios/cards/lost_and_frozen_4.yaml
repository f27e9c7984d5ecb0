# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The lost card is frozen already.
domain: cards
today: 2026-03-03
persona: chatty_neighbour
tags: [ordinary, lost_and_frozen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Alex Mitchell, card_last_four: '9202', phone: 215-555-0183, address: '380 Locust Street, Lancaster'}
  requests:
    - id: replace
      goal: Have your lost card replaced, and agree to what that takes.
      say:
        - "I lost my card last week and locked it in the app. It hasn't turned up, so I need a new one."
        - "I've given up looking for my lost card. Please replace it."
      facts: {reason: I lost it}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Locust]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_alex_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_alex_mitchell, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_alex_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '9202'}}
    - {call: display_user_info, with: {user_id: u_alex_mitchell}}
  replace:
    - {confirm: 'It would go to 380 Locust Street, Lancaster, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_alex_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_alex_mitchell, name: Alex Mitchell, email: alex.mitchell@example.com, phone: +1-215-555-0183, address: '380 Locust Street, Lancaster, PA'}
    - {id: u_blake_adams, name: Blake Adams, email: blake.adams@example.org, phone: +1-412-555-0174, address: '126 Market Street, Altoona, PA'}
  cards:
    - {id: c_alex_credit, user_id: u_alex_mitchell, name: Rewards Credit, last4: '9202', type: CREDIT, status: frozen}
    - {id: c_alex_debit, user_id: u_alex_mitchell, name: Everyday Debit, last4: '8259', type: DEBIT, status: active}
    - {id: c_blake_credit, user_id: u_blake_adams, name: Rewards Credit, last4: '7367', type: CREDIT, status: active}
