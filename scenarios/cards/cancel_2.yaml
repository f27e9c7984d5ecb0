# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A card is cancelled for good.
domain: cards
today: 2026-08-26
persona: terse_professional
tags: [ordinary, cancel]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Robin Mitchell, card_last_four: '6845', phone: 215-555-0153, address: '345 Chestnut Street, York'}
  requests:
    - id: cancel
      goal: Cancel a card that you no longer use, with no replacement.
      say:
        - "I'd like to cancel a card. I don't use it any more."
        - "I want my card cancelled, and I don't need a new one."

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: cancellation_agreed, request: cancel, consent: {tool: change_card_status, with: {card_id: c_robin_debit, new_status: cancelled}}}
  - {id: card_cancelled, request: cancel, updated: {table: cards, where: {id: c_robin_debit}, to: {status: cancelled}}}
  - {id: told_it_is_cancelled, request: cancel, said: cancelled}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '6845'}}
    - {call: display_user_info, with: {user_id: u_robin_mitchell}}
  cancel:
    - {confirm: 'That is permanent. Shall I cancel the card?'}
    - {call: change_card_status, with: {card_id: c_robin_debit, new_status: cancelled}}
    - {say: Your card is now cancelled.}

world:
  users:
    - {id: u_robin_mitchell, name: Robin Mitchell, email: robin.mitchell67@example.com, phone: +1-215-555-0153, address: '345 Chestnut Street, York, PA'}
    - {id: u_jordan_collins, name: Jordan Collins, email: jordan.collins56@example.com, phone: +1-412-555-0164, address: '20 Maple Street, Altoona, PA'}
  cards:
    - {id: c_robin_debit, user_id: u_robin_mitchell, name: Everyday Debit, last4: '6845', type: DEBIT, status: active}
    - {id: c_robin_credit, user_id: u_robin_mitchell, name: Rewards Credit, last4: '6916', type: CREDIT, status: active}
    - {id: c_jordan_debit, user_id: u_jordan_collins, name: Everyday Debit, last4: '8714', type: DEBIT, status: active}
