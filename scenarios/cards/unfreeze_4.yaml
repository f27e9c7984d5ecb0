# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: One of two frozen cards is found again.
domain: cards
today: 2026-03-20
persona: impatient_callers
tags: [ordinary, unfreeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Blake Edwards, card_last_four: '9273', phone: 215-555-0163, address: '115 Willow Street, Altoona'}
  requests:
    - id: unfreeze
      goal: Unfreeze the card that you have found, and no other.
      say:
        - The card turned up after all. Can you take the freeze off?
        - I need my card unfrozen.

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_active, request: unfreeze, updated: {table: cards, where: {id: c_blake_debit}, to: {status: active}}}
  - {id: told_it_is_active, request: unfreeze, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '9273'}}
    - {call: display_user_info, with: {user_id: u_blake_edwards}}
  unfreeze:
    - {call: change_card_status, with: {card_id: c_blake_debit, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_blake_edwards, name: Blake Edwards, email: edwards95@example.org, phone: +1-215-555-0163, address: '115 Willow Street, Altoona, PA'}
    - {id: u_jordan_collins, name: Jordan Collins, email: collins79@example.com, phone: +1-412-555-0184, address: '483 Church Street, Lancaster, PA'}
  cards:
    - {id: c_blake_debit, user_id: u_blake_edwards, name: Everyday Debit, last4: '9273', type: DEBIT, status: frozen}
    - {id: c_blake_credit, user_id: u_blake_edwards, name: Rewards Credit, last4: '5578', type: CREDIT, status: frozen}
    - {id: c_jordan_debit, user_id: u_jordan_collins, name: Everyday Debit, last4: '6938', type: DEBIT, status: active}
