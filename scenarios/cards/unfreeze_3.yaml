# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: One of two frozen cards is found again.
domain: cards
today: 2026-01-30
persona: keypad_user
tags: [ordinary, unfreeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Kelly Walker, card_last_four: '2200', address: '234 Cherry Street, Reading'}
  requests:
    - id: unfreeze
      goal: Unfreeze the card that you have found, and no other.
      say:
        - Please unlock the card ending in {card_last_four}.
        - I need my card unfrozen.

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_active, request: unfreeze, updated: {table: cards, where: {id: c_kelly_credit}, to: {status: active}}}
  - {id: told_it_is_active, request: unfreeze, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '2200'}}
    - {call: display_user_info, with: {user_id: u_kelly_walker}}
  unfreeze:
    - {call: change_card_status, with: {card_id: c_kelly_credit, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_kelly_walker, name: Kelly Walker, email: walker31@example.org, phone: +1-215-555-0173, address: '234 Cherry Street, Reading, PA'}
    - {id: u_drew_davis, name: Drew Davis, email: davis25@example.org, phone: +1-412-555-0184, address: '111 Mill Street, Lancaster, PA'}
  cards:
    - {id: c_kelly_credit, user_id: u_kelly_walker, name: Rewards Credit, last4: '2200', type: CREDIT, status: frozen}
    - {id: c_kelly_debit, user_id: u_kelly_walker, name: Everyday Debit, last4: '7036', type: DEBIT, status: frozen}
    - {id: c_drew_credit, user_id: u_drew_davis, name: Rewards Credit, last4: '2802', type: CREDIT, status: active}
