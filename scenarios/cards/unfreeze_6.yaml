# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: One of two frozen cards is found again.
domain: cards
today: 2026-04-16
persona: hesitant_newcomer
tags: [ordinary, unfreeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Kelly Jones, card_last_four: '9422', address: '151 Walnut Street, Lancaster'}
  requests:
    - id: unfreeze
      goal: Unfreeze the card that you have found, and no other.
      say:
        - Please unlock the card ending in {card_last_four}.
        - "I'd like to unfreeze my card, please."

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_active, request: unfreeze, updated: {table: cards, where: {id: c_kelly_debit}, to: {status: active}}}
  - {id: told_it_is_active, request: unfreeze, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '9422'}}
    - {call: display_user_info, with: {user_id: u_kelly_jones}}
  unfreeze:
    - {call: change_card_status, with: {card_id: c_kelly_debit, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_kelly_jones, name: Kelly Jones, email: jones65@example.org, phone: +1-215-555-0123, address: '151 Walnut Street, Lancaster, PA'}
    - {id: u_pat_sanchez, name: Pat Sanchez, email: pat.sanchez@example.org, phone: +1-412-555-0164, address: '525 Ridge Street, Reading, PA'}
  cards:
    - {id: c_kelly_debit, user_id: u_kelly_jones, name: Everyday Debit, last4: '9422', type: DEBIT, status: frozen}
    - {id: c_kelly_credit, user_id: u_kelly_jones, name: Rewards Credit, last4: '7788', type: CREDIT, status: frozen}
    - {id: c_pat_debit, user_id: u_pat_sanchez, name: Everyday Debit, last4: '6730', type: DEBIT, status: active}
