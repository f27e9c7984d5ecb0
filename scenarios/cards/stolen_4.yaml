# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A stolen card is frozen and replaced.
domain: cards
today: 2026-08-19
persona: everyday
tags: [ordinary, stolen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Morgan Cooper, card_last_four: '2431', phone: 215-555-0193, address: '150 Park Street, Harrisburg'}
  requests:
    - id: replace
      goal: Have your stolen card replaced, and agree to what that takes.
      say:
        - Somebody stole my bag with my card in it. Please send me another.
        - Someone broke into my car and took my card. Can you send a replacement?
      facts: {reason: It was stolen}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_morgan_credit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Park]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_morgan_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_morgan_cooper, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_morgan_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '2431'}}
    - {call: display_user_info, with: {user_id: u_morgan_cooper}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_morgan_credit, new_status: frozen}}
    - {confirm: 'It would go to 150 Park Street, Harrisburg, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_morgan_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_morgan_cooper, name: Morgan Cooper, email: morgan.cooper@example.org, phone: +1-215-555-0193, address: '150 Park Street, Harrisburg, PA'}
    - {id: u_jamie_martin, name: Jamie Martin, email: jamie.martin@example.com, phone: +1-412-555-0164, address: '388 Maple Street, Allentown, PA'}
  cards:
    - {id: c_morgan_credit, user_id: u_morgan_cooper, name: Rewards Credit, last4: '2431', type: CREDIT, status: active}
    - {id: c_morgan_debit, user_id: u_morgan_cooper, name: Everyday Debit, last4: '5237', type: DEBIT, status: active}
    - {id: c_jamie_credit, user_id: u_jamie_martin, name: Rewards Credit, last4: '6724', type: CREDIT, status: active}
