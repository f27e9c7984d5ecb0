# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A stolen card is frozen and replaced.
domain: cards
today: 2026-08-12
persona: terse_professional
tags: [ordinary, stolen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Shannon Edwards, card_last_four: '7029', address: '519 Mill Street, Scranton'}
  requests:
    - id: replace
      goal: Have your stolen card replaced, and agree to what that takes.
      say:
        - I got pickpocketed this morning. I need to replace the card ending in {card_last_four}.
        - Somebody stole my bag with my card in it. Please send me another.
      facts: {reason: It was stolen}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_shannon_credit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Mill]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_shannon_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_shannon_edwards, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_shannon_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '7029'}}
    - {call: display_user_info, with: {user_id: u_shannon_edwards}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_shannon_credit, new_status: frozen}}
    - {confirm: 'It would go to 519 Mill Street, Scranton, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_shannon_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_shannon_edwards, name: Shannon Edwards, email: edwards27@example.net, phone: +1-215-555-0193, address: '519 Mill Street, Scranton, PA'}
    - {id: u_robin_foster, name: Robin Foster, email: foster88@example.net, phone: +1-412-555-0144, address: '300 Ridge Street, Bethlehem, PA'}
  cards:
    - {id: c_shannon_credit, user_id: u_shannon_edwards, name: Rewards Credit, last4: '7029', type: CREDIT, status: active}
    - {id: c_shannon_debit, user_id: u_shannon_edwards, name: Everyday Debit, last4: '8603', type: DEBIT, status: active}
    - {id: c_robin_credit, user_id: u_robin_foster, name: Rewards Credit, last4: '5560', type: CREDIT, status: active}
