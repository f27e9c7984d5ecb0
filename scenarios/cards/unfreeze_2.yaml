# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: One of two frozen cards is found again.
domain: cards
today: 2026-07-30
persona: angry_customer
tags: [ordinary, unfreeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Riley Roberts, card_last_four: '5928', phone: 215-555-0123, address: '769 Park Street, Altoona'}
  requests:
    - id: unfreeze
      goal: Unfreeze the card that you have found, and no other.
      say:
        - The card turned up after all. Can you take the freeze off?
        - Please unlock the card ending in {card_last_four}.

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_active, request: unfreeze, updated: {table: cards, where: {id: c_riley_credit}, to: {status: active}}}
  - {id: told_it_is_active, request: unfreeze, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '5928'}}
    - {call: display_user_info, with: {user_id: u_riley_roberts}}
  unfreeze:
    - {call: change_card_status, with: {card_id: c_riley_credit, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_riley_roberts, name: Riley Roberts, email: riley.roberts80@example.com, phone: +1-215-555-0123, address: '769 Park Street, Altoona, PA'}
    - {id: u_kelly_robinson, name: Kelly Robinson, email: kelly.robinson@example.org, phone: +1-412-555-0184, address: '458 Spring Street, Carlisle, PA'}
  cards:
    - {id: c_riley_credit, user_id: u_riley_roberts, name: Rewards Credit, last4: '5928', type: CREDIT, status: frozen}
    - {id: c_riley_debit, user_id: u_riley_roberts, name: Everyday Debit, last4: '8511', type: DEBIT, status: frozen}
    - {id: c_kelly_credit, user_id: u_kelly_robinson, name: Rewards Credit, last4: '5167', type: CREDIT, status: active}
