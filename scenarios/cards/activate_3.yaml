# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A replacement has come, and is activated.
domain: cards
today: 2026-05-25
persona: chatty_neighbour
tags: [ordinary, activate]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Riley Thomas, card_last_four: '4150', address: '410 Spring Street, Harrisburg'}
  requests:
    - id: activate
      goal: Activate the replacement card that has just come.
      say:
        - Please activate my replacement, the one ending in {card_last_four}.
        - "My new card just came in the mail, and I'd like to activate it."

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: marked_delivered, request: activate, updated: {table: replacements, where: {id: rep_c5ee3823}, to: {status: delivered}}}
  - {id: card_active, request: activate, updated: {table: cards, where: {id: c_riley_credit_new}, to: {status: active}}}
  - {id: told_it_is_active, request: activate, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '4150'}}
    - {call: display_user_info, with: {user_id: u_riley_thomas}}
  activate:
    - {call: update_card_replacement_status, with: {card_id: c_riley_credit_new, new_status: delivered}}
    - {call: change_card_status, with: {card_id: c_riley_credit_new, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_riley_thomas, name: Riley Thomas, email: thomas26@example.com, phone: +1-215-555-0123, address: '410 Spring Street, Harrisburg, PA'}
    - {id: u_blake_roberts, name: Blake Roberts, email: blake.roberts@example.org, phone: +1-412-555-0154, address: '678 Willow Street, Carlisle, PA'}
  cards:
    - {id: c_riley_credit, user_id: u_riley_thomas, name: Rewards Credit, last4: '4961', type: CREDIT, status: cancelled}
    - {id: c_riley_debit, user_id: u_riley_thomas, name: Everyday Debit, last4: '8661', type: DEBIT, status: active}
    - {id: c_blake_credit, user_id: u_blake_roberts, name: Rewards Credit, last4: '3471', type: CREDIT, status: active}
    - {id: c_riley_credit_new, user_id: u_riley_thomas, name: Rewards Credit, last4: '4150', type: CREDIT, status: frozen}
  replacements:
    - {id: rep_c5ee3823, card_id: c_riley_credit, new_last4: '4150', reason: lost, status: mailed, estimated_delivery: '2026-06-02'}
