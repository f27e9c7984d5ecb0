# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The lost card is frozen already.
domain: cards
today: 2026-06-11
persona: terse_professional
tags: [ordinary, lost_and_frozen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Blake Johnson, card_last_four: '4724', phone: 215-555-0183, address: '296 Spring Street, Harrisburg'}
  requests:
    - id: replace
      goal: Have your lost card replaced, and agree to what that takes.
      say:
        - "I lost my card last week and locked it in the app. It hasn't turned up, so I need a new one."
        - "My lost card is already frozen. Now I'd like a replacement."
      facts: {reason: I lost it}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Spring]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_blake_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_blake_johnson, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_blake_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '4724'}}
    - {call: display_user_info, with: {user_id: u_blake_johnson}}
  replace:
    - {confirm: 'It would go to 296 Spring Street, Harrisburg, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_blake_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_blake_johnson, name: Blake Johnson, email: blake.johnson@example.net, phone: +1-215-555-0183, address: '296 Spring Street, Harrisburg, PA'}
    - {id: u_jordan_foster, name: Jordan Foster, email: jordan.foster66@example.org, phone: +1-412-555-0124, address: '640 Maple Street, Altoona, PA'}
  cards:
    - {id: c_blake_debit, user_id: u_blake_johnson, name: Everyday Debit, last4: '4724', type: DEBIT, status: frozen}
    - {id: c_blake_credit, user_id: u_blake_johnson, name: Rewards Credit, last4: '3270', type: CREDIT, status: active}
    - {id: c_jordan_debit, user_id: u_jordan_foster, name: Everyday Debit, last4: '5354', type: DEBIT, status: active}
