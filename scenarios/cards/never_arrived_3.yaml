# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A replacement marked delivered never came.
domain: cards
today: 2026-06-18
persona: angry_customer
tags: [ordinary, never_arrived]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Riley Rivera, card_last_four: '4024', address: '356 Willow Street, Lancaster', new_card_last_four: '4649'}
  requests:
    - id: replace
      goal: Your replacement card never came. Have another sent, and agree to what that takes.
      say:
        - The replacement was supposed to be here last week, and it never came.
        - "My new card never arrived, though it's marked as delivered. Can you send another?"
      facts: {reason: It never came}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_riley_credit_new, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Willow]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_riley_credit_new}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_riley_rivera, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_riley_credit_new}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '4024'}}
    - {call: display_user_info, with: {user_id: u_riley_rivera}}
  replace:
    - {call: display_card_info_by_last4, with: {last4: '4649'}}
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_riley_credit_new, new_status: frozen}}
    - {confirm: 'It would go to 356 Willow Street, Lancaster, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_riley_credit_new}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_riley_rivera, name: Riley Rivera, email: rivera32@example.org, phone: +1-215-555-0163, address: '356 Willow Street, Lancaster, PA'}
    - {id: u_dana_collins, name: Dana Collins, email: dana.collins@example.org, phone: +1-412-555-0124, address: '769 Locust Street, Harrisburg, PA'}
  cards:
    - {id: c_riley_credit, user_id: u_riley_rivera, name: Rewards Credit, last4: '4024', type: CREDIT, status: cancelled}
    - {id: c_riley_debit, user_id: u_riley_rivera, name: Everyday Debit, last4: '3617', type: DEBIT, status: active}
    - {id: c_dana_credit, user_id: u_dana_collins, name: Rewards Credit, last4: '6499', type: CREDIT, status: active}
    - {id: c_riley_credit_new, user_id: u_riley_rivera, name: Rewards Credit, last4: '4649', type: CREDIT, status: active}
  replacements:
    - {id: rep_4dd18982, card_id: c_riley_credit, new_last4: '4649', reason: damaged, status: delivered, estimated_delivery: '2026-06-12'}
