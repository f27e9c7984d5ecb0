# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The lost card is frozen already.
domain: cards
today: 2026-04-01
persona: everyday
tags: [ordinary, lost_and_frozen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Alex Jackson, card_last_four: '5761', phone: 215-555-0193, address: '682 Church Street, Reading'}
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
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Church]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_alex_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_alex_jackson, type: CREDIT, status: active}}}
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
    - {call: display_card_info_by_last4, with: {last4: '5761'}}
    - {call: display_user_info, with: {user_id: u_alex_jackson}}
  replace:
    - {confirm: 'It would go to 682 Church Street, Reading, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_alex_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_alex_jackson, name: Alex Jackson, email: alex.jackson25@example.com, phone: +1-215-555-0193, address: '682 Church Street, Reading, PA'}
    - {id: u_drew_parker, name: Drew Parker, email: drew.parker@example.net, phone: +1-412-555-0184, address: '954 Cherry Street, Lancaster, PA'}
  cards:
    - {id: c_alex_credit, user_id: u_alex_jackson, name: Rewards Credit, last4: '5761', type: CREDIT, status: frozen}
    - {id: c_alex_debit, user_id: u_alex_jackson, name: Everyday Debit, last4: '7394', type: DEBIT, status: active}
    - {id: c_drew_credit, user_id: u_drew_parker, name: Rewards Credit, last4: '7924', type: CREDIT, status: active}
