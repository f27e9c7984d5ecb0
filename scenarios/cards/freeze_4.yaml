# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A mislaid card is frozen, and not replaced.
domain: cards
today: 2026-05-26
persona: spanish_speaker
tags: [ordinary, freeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Morgan Harris, card_last_four: '3490', phone: 215-555-0163, address: '679 Ridge Street, Allentown'}
  requests:
    - id: freeze
      goal: Freeze your mislaid card. Do not have it replaced.
      say:
        - "I can't find my card. Could you freeze it while I look?"
        - Please put a temporary hold on the card ending in {card_last_four}.

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_frozen, request: freeze, updated: {table: cards, where: {id: c_morgan_debit}, to: {status: frozen}}}
  - {id: told_it_is_frozen, request: freeze, said: frozen}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '3490'}}
    - {call: display_user_info, with: {user_id: u_morgan_harris}}
  freeze:
    - {call: change_card_status, with: {card_id: c_morgan_debit, new_status: frozen}}
    - {say: Your card is now frozen.}

world:
  users:
    - {id: u_morgan_harris, name: Morgan Harris, email: morgan.harris@example.org, phone: +1-215-555-0163, address: '679 Ridge Street, Allentown, PA'}
    - {id: u_alex_bennett, name: Alex Bennett, email: alex.bennett@example.org, phone: +1-412-555-0144, address: '860 Maple Street, Harrisburg, PA'}
  cards:
    - {id: c_morgan_debit, user_id: u_morgan_harris, name: Everyday Debit, last4: '3490', type: DEBIT, status: active}
    - {id: c_morgan_credit, user_id: u_morgan_harris, name: Rewards Credit, last4: '4911', type: CREDIT, status: active}
    - {id: c_alex_debit, user_id: u_alex_bennett, name: Everyday Debit, last4: '8608', type: DEBIT, status: active}
