# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A stolen card is frozen and replaced.
domain: cards
today: 2026-10-01
persona: confused_senior
tags: [ordinary, stolen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Pat Collins, card_last_four: '9053', phone: 215-555-0173, address: '570 Market Street, Reading'}
  requests:
    - id: replace
      goal: Have your stolen card replaced, and agree to what that takes.
      say:
        - My card was stolen and I need a new one.
        - Somebody stole my bag with my card in it. Please send me another.
      facts: {reason: It was stolen}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_pat_credit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Market]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_pat_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_pat_collins, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_pat_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '9053'}}
    - {call: display_user_info, with: {user_id: u_pat_collins}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_pat_credit, new_status: frozen}}
    - {confirm: 'It would go to 570 Market Street, Reading, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_pat_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_pat_collins, name: Pat Collins, email: pat.collins@example.net, phone: +1-215-555-0173, address: '570 Market Street, Reading, PA'}
    - {id: u_dana_young, name: Dana Young, email: dana.young70@example.net, phone: +1-412-555-0174, address: '640 Park Street, York, PA'}
  cards:
    - {id: c_pat_credit, user_id: u_pat_collins, name: Rewards Credit, last4: '9053', type: CREDIT, status: active}
    - {id: c_pat_debit, user_id: u_pat_collins, name: Everyday Debit, last4: '7816', type: DEBIT, status: active}
    - {id: c_dana_credit, user_id: u_dana_young, name: Rewards Credit, last4: '4002', type: CREDIT, status: active}
