# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A mislaid card is frozen, and not replaced.
domain: cards
today: 2026-06-01
persona: terse_professional
tags: [ordinary, freeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Jamie Rivera, card_last_four: '8893', phone: 215-555-0183, address: '209 Market Street, Bethlehem'}
  requests:
    - id: freeze
      goal: Freeze your mislaid card. Do not have it replaced.
      say:
        - "I'd like to lock my card for now. I think it's at my sister's."
        - "I can't find my card. Could you freeze it while I look?"

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_frozen, request: freeze, updated: {table: cards, where: {id: c_jamie_debit}, to: {status: frozen}}}
  - {id: told_it_is_frozen, request: freeze, said: frozen}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '8893'}}
    - {call: display_user_info, with: {user_id: u_jamie_rivera}}
  freeze:
    - {call: change_card_status, with: {card_id: c_jamie_debit, new_status: frozen}}
    - {say: Your card is now frozen.}

world:
  users:
    - {id: u_jamie_rivera, name: Jamie Rivera, email: jamie.rivera@example.com, phone: +1-215-555-0183, address: '209 Market Street, Bethlehem, PA'}
    - {id: u_blake_collins, name: Blake Collins, email: blake.collins@example.com, phone: +1-412-555-0194, address: '255 Willow Street, York, PA'}
  cards:
    - {id: c_jamie_debit, user_id: u_jamie_rivera, name: Everyday Debit, last4: '8893', type: DEBIT, status: active}
    - {id: c_jamie_credit, user_id: u_jamie_rivera, name: Rewards Credit, last4: '5506', type: CREDIT, status: active}
    - {id: c_blake_debit, user_id: u_blake_collins, name: Everyday Debit, last4: '8356', type: DEBIT, status: active}
