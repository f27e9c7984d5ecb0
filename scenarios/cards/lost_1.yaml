# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A lost card is frozen and replaced.
domain: cards
today: 2026-06-15
persona: spanish_speaker
tags: [ordinary, lost]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Jordan Baker, card_last_four: '5281', phone: 215-555-0163, address: '79 Park Street, Lancaster'}
  requests:
    - id: replace
      goal: Have your lost card replaced, and agree to what that takes.
      say:
        - "I left my card in a taxi and I'm not getting it back. I'd like a replacement."
        - "I've lost my card and I need a new one."
      facts: {reason: I lost it}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_jordan_credit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Park]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_jordan_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_jordan_baker, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_jordan_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '5281'}}
    - {call: display_user_info, with: {user_id: u_jordan_baker}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_jordan_credit, new_status: frozen}}
    - {confirm: 'It would go to 79 Park Street, Lancaster, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_jordan_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_jordan_baker, name: Jordan Baker, email: jordan.baker@example.com, phone: +1-215-555-0163, address: '79 Park Street, Lancaster, PA'}
    - {id: u_dana_rivera, name: Dana Rivera, email: rivera34@example.com, phone: +1-412-555-0194, address: '15 Ridge Street, Harrisburg, PA'}
  cards:
    - {id: c_jordan_credit, user_id: u_jordan_baker, name: Rewards Credit, last4: '5281', type: CREDIT, status: active}
    - {id: c_jordan_debit, user_id: u_jordan_baker, name: Everyday Debit, last4: '4567', type: DEBIT, status: active}
    - {id: c_dana_credit, user_id: u_dana_rivera, name: Rewards Credit, last4: '9375', type: CREDIT, status: active}
