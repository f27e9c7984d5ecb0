# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A stolen card is frozen and replaced.
domain: cards
today: 2026-03-06
persona: spanish_speaker
tags: [ordinary, stolen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Jordan Parker, card_last_four: '6096', phone: 215-555-0143, address: '141 Locust Street, Altoona'}
  requests:
    - id: replace
      goal: Have your stolen card replaced, and agree to what that takes.
      say:
        - Somebody stole my bag with my card in it. Please send me another.
        - My card was stolen and I need a new one.
      facts: {reason: It was stolen}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_jordan_credit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Locust]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_jordan_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_jordan_parker, type: CREDIT, status: active}}}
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
    - {call: display_card_info_by_last4, with: {last4: '6096'}}
    - {call: display_user_info, with: {user_id: u_jordan_parker}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_jordan_credit, new_status: frozen}}
    - {confirm: 'It would go to 141 Locust Street, Altoona, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_jordan_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_jordan_parker, name: Jordan Parker, email: jordan.parker89@example.org, phone: +1-215-555-0143, address: '141 Locust Street, Altoona, PA'}
    - {id: u_jamie_nelson, name: Jamie Nelson, email: jamie.nelson96@example.org, phone: +1-412-555-0144, address: '269 Willow Street, Lebanon, PA'}
  cards:
    - {id: c_jordan_credit, user_id: u_jordan_parker, name: Rewards Credit, last4: '6096', type: CREDIT, status: active}
    - {id: c_jordan_debit, user_id: u_jordan_parker, name: Everyday Debit, last4: '6628', type: DEBIT, status: active}
    - {id: c_jamie_credit, user_id: u_jamie_nelson, name: Rewards Credit, last4: '7909', type: CREDIT, status: active}
