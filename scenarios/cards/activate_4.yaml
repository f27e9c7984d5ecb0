# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A replacement has come, and is activated.
domain: cards
today: 2026-03-23
persona: confused_senior
tags: [ordinary, activate]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Jordan Patel, card_last_four: '4073', phone: 215-555-0153, address: '32 Park Street, Carlisle'}
  requests:
    - id: activate
      goal: Activate the replacement card that has just come.
      say:
        - Please activate my replacement, the one ending in {card_last_four}.
        - I got the new card today. Can you turn it on?

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: marked_delivered, request: activate, updated: {table: replacements, where: {id: rep_095acd2d}, to: {status: delivered}}}
  - {id: card_active, request: activate, updated: {table: cards, where: {id: c_jordan_debit_new}, to: {status: active}}}
  - {id: told_it_is_active, request: activate, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '4073'}}
    - {call: display_user_info, with: {user_id: u_jordan_patel}}
  activate:
    - {call: update_card_replacement_status, with: {card_id: c_jordan_debit_new, new_status: delivered}}
    - {call: change_card_status, with: {card_id: c_jordan_debit_new, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_jordan_patel, name: Jordan Patel, email: patel85@example.com, phone: +1-215-555-0153, address: '32 Park Street, Carlisle, PA'}
    - {id: u_shannon_johnson, name: Shannon Johnson, email: shannon.johnson@example.org, phone: +1-412-555-0144, address: '568 Spring Street, Scranton, PA'}
  cards:
    - {id: c_jordan_debit, user_id: u_jordan_patel, name: Everyday Debit, last4: '7110', type: DEBIT, status: cancelled}
    - {id: c_jordan_credit, user_id: u_jordan_patel, name: Rewards Credit, last4: '7096', type: CREDIT, status: active}
    - {id: c_shannon_debit, user_id: u_shannon_johnson, name: Everyday Debit, last4: '3558', type: DEBIT, status: active}
    - {id: c_jordan_debit_new, user_id: u_jordan_patel, name: Everyday Debit, last4: '4073', type: DEBIT, status: frozen}
  replacements:
    - {id: rep_095acd2d, card_id: c_jordan_debit, new_last4: '4073', reason: lost, status: mailed, estimated_delivery: '2026-03-27'}
