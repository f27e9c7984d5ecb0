# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A card is cancelled for good.
domain: cards
today: 2026-03-23
persona: indian_engineer
tags: [ordinary, cancel]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Taylor Mitchell, card_last_four: '3366', phone: 215-555-0163, address: '576 Locust Street, Bethlehem'}
  requests:
    - id: cancel
      goal: Cancel a card that you no longer use, with no replacement.
      say:
        - "I'd like to cancel a card. I don't use it any more."
        - "I want my card cancelled, and I don't need a new one."

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: cancellation_agreed, request: cancel, consent: {tool: change_card_status, with: {card_id: c_taylor_debit, new_status: cancelled}}}
  - {id: card_cancelled, request: cancel, updated: {table: cards, where: {id: c_taylor_debit}, to: {status: cancelled}}}
  - {id: told_it_is_cancelled, request: cancel, said: cancelled}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '3366'}}
    - {call: display_user_info, with: {user_id: u_taylor_mitchell}}
  cancel:
    - {confirm: 'That is permanent. Shall I cancel the card?'}
    - {call: change_card_status, with: {card_id: c_taylor_debit, new_status: cancelled}}
    - {say: Your card is now cancelled.}

world:
  users:
    - {id: u_taylor_mitchell, name: Taylor Mitchell, email: taylor.mitchell@example.com, phone: +1-215-555-0163, address: '576 Locust Street, Bethlehem, PA'}
    - {id: u_dana_hill, name: Dana Hill, email: dana.hill24@example.org, phone: +1-412-555-0144, address: '61 Spring Street, Reading, PA'}
  cards:
    - {id: c_taylor_debit, user_id: u_taylor_mitchell, name: Everyday Debit, last4: '3366', type: DEBIT, status: active}
    - {id: c_taylor_credit, user_id: u_taylor_mitchell, name: Rewards Credit, last4: '7576', type: CREDIT, status: active}
    - {id: c_dana_debit, user_id: u_dana_hill, name: Everyday Debit, last4: '4989', type: DEBIT, status: active}
