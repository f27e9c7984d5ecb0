# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A replacement marked delivered never came.
domain: cards
today: 2026-03-30
persona: confused_senior
tags: [ordinary, never_arrived]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Alex Garcia, card_last_four: '6377', phone: 215-555-0163, address: '367 Chestnut Street, Bethlehem', new_card_last_four: '3997'}
  requests:
    - id: replace
      goal: Your replacement card never came. Have another sent, and agree to what that takes.
      say:
        - Your email says my replacement card was delivered, but I never got it.
        - "My new card never arrived, though it's marked as delivered. Can you send another?"
      facts: {reason: It never came}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_alex_debit_new, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Chestnut]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_alex_debit_new}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_alex_garcia, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_alex_debit_new}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '6377'}}
    - {call: display_user_info, with: {user_id: u_alex_garcia}}
  replace:
    - {call: display_card_info_by_last4, with: {last4: '3997'}}
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_alex_debit_new, new_status: frozen}}
    - {confirm: 'It would go to 367 Chestnut Street, Bethlehem, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_alex_debit_new}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_alex_garcia, name: Alex Garcia, email: alex.garcia64@example.com, phone: +1-215-555-0163, address: '367 Chestnut Street, Bethlehem, PA'}
    - {id: u_jamie_wilson, name: Jamie Wilson, email: jamie.wilson85@example.com, phone: +1-412-555-0134, address: '815 Park Street, Harrisburg, PA'}
  cards:
    - {id: c_alex_debit, user_id: u_alex_garcia, name: Everyday Debit, last4: '6377', type: DEBIT, status: cancelled}
    - {id: c_alex_credit, user_id: u_alex_garcia, name: Rewards Credit, last4: '5956', type: CREDIT, status: active}
    - {id: c_jamie_debit, user_id: u_jamie_wilson, name: Everyday Debit, last4: '2805', type: DEBIT, status: active}
    - {id: c_alex_debit_new, user_id: u_alex_garcia, name: Everyday Debit, last4: '3997', type: DEBIT, status: active}
  replacements:
    - {id: rep_454488eb, card_id: c_alex_debit, new_last4: '3997', reason: lost, status: delivered, estimated_delivery: '2026-03-24'}
