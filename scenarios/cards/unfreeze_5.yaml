# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: One of two frozen cards is found again.
domain: cards
today: 2026-01-20
persona: southern_retiree
tags: [ordinary, unfreeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Shannon Foster, card_last_four: '2359', phone: 215-555-0193, address: '53 Maple Street, York'}
  requests:
    - id: unfreeze
      goal: Unfreeze the card that you have found, and no other.
      say:
        - Please unlock the card ending in {card_last_four}.
        - "I'd like to unfreeze my card, please."

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_active, request: unfreeze, updated: {table: cards, where: {id: c_shannon_debit}, to: {status: active}}}
  - {id: told_it_is_active, request: unfreeze, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '2359'}}
    - {call: display_user_info, with: {user_id: u_shannon_foster}}
  unfreeze:
    - {call: change_card_status, with: {card_id: c_shannon_debit, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_shannon_foster, name: Shannon Foster, email: foster47@example.com, phone: +1-215-555-0193, address: '53 Maple Street, York, PA'}
    - {id: u_drew_garcia, name: Drew Garcia, email: drew.garcia@example.org, phone: +1-412-555-0124, address: '412 Spring Street, Carlisle, PA'}
  cards:
    - {id: c_shannon_debit, user_id: u_shannon_foster, name: Everyday Debit, last4: '2359', type: DEBIT, status: frozen}
    - {id: c_shannon_credit, user_id: u_shannon_foster, name: Rewards Credit, last4: '2941', type: CREDIT, status: frozen}
    - {id: c_drew_debit, user_id: u_drew_garcia, name: Everyday Debit, last4: '8283', type: DEBIT, status: active}
