# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The lost card is frozen already.
domain: cards
today: 2026-01-22
persona: spanish_speaker
tags: [ordinary, lost_and_frozen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Alex Bennett, card_last_four: '2535', address: '637 Walnut Street, Scranton'}
  requests:
    - id: replace
      goal: Have your lost card replaced, and agree to what that takes.
      say:
        - "My lost card is already frozen. Now I'd like a replacement."
        - "I've given up looking for my lost card. Please replace it."
      facts: {reason: I lost it}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Walnut]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_alex_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_alex_bennett, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_alex_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '2535'}}
    - {call: display_user_info, with: {user_id: u_alex_bennett}}
  replace:
    - {confirm: 'It would go to 637 Walnut Street, Scranton, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_alex_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_alex_bennett, name: Alex Bennett, email: alex.bennett89@example.net, phone: +1-215-555-0153, address: '637 Walnut Street, Scranton, PA'}
    - {id: u_blake_martinez, name: Blake Martinez, email: blake.martinez@example.net, phone: +1-412-555-0134, address: '76 Mill Street, Reading, PA'}
  cards:
    - {id: c_alex_debit, user_id: u_alex_bennett, name: Everyday Debit, last4: '2535', type: DEBIT, status: frozen}
    - {id: c_alex_credit, user_id: u_alex_bennett, name: Rewards Credit, last4: '3755', type: CREDIT, status: active}
    - {id: c_blake_debit, user_id: u_blake_martinez, name: Everyday Debit, last4: '7747', type: DEBIT, status: active}
