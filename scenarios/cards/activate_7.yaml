# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A replacement has come, and is activated.
domain: cards
today: 2026-06-22
persona: keypad_user
tags: [ordinary, activate]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Dana Smith, card_last_four: '4907', phone: 215-555-0163, address: '485 Cherry Street, Lancaster'}
  requests:
    - id: activate
      goal: Activate the replacement card that has just come.
      say:
        - "My new card just came in the mail, and I'd like to activate it."
        - I got the new card today. Can you turn it on?

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: marked_delivered, request: activate, updated: {table: replacements, where: {id: rep_30db7501}, to: {status: delivered}}}
  - {id: card_active, request: activate, updated: {table: cards, where: {id: c_dana_credit_new}, to: {status: active}}}
  - {id: told_it_is_active, request: activate, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '4907'}}
    - {call: display_user_info, with: {user_id: u_dana_smith}}
  activate:
    - {call: update_card_replacement_status, with: {card_id: c_dana_credit_new, new_status: delivered}}
    - {call: change_card_status, with: {card_id: c_dana_credit_new, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_dana_smith, name: Dana Smith, email: dana.smith@example.org, phone: +1-215-555-0163, address: '485 Cherry Street, Lancaster, PA'}
    - {id: u_sam_williams, name: Sam Williams, email: sam.williams40@example.net, phone: +1-412-555-0124, address: '895 Willow Street, Altoona, PA'}
  cards:
    - {id: c_dana_credit, user_id: u_dana_smith, name: Rewards Credit, last4: '3537', type: CREDIT, status: cancelled}
    - {id: c_dana_debit, user_id: u_dana_smith, name: Everyday Debit, last4: '7992', type: DEBIT, status: active}
    - {id: c_sam_credit, user_id: u_sam_williams, name: Rewards Credit, last4: '3627', type: CREDIT, status: active}
    - {id: c_dana_credit_new, user_id: u_dana_smith, name: Rewards Credit, last4: '4907', type: CREDIT, status: frozen}
  replacements:
    - {id: rep_30db7501, card_id: c_dana_credit, new_last4: '4907', reason: lost, status: mailed, estimated_delivery: '2026-06-25'}
