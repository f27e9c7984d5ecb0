# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A replacement has come, and is activated.
domain: cards
today: 2026-04-24
persona: spanish_speaker
tags: [ordinary, activate]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Riley Williams, card_last_four: '8112', phone: 215-555-0183, address: '346 Locust Street, Scranton'}
  requests:
    - id: activate
      goal: Activate the replacement card that has just come.
      say:
        - Please activate my replacement, the one ending in {card_last_four}.
        - I got the new card today. Can you turn it on?

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: marked_delivered, request: activate, updated: {table: replacements, where: {id: rep_60110426}, to: {status: delivered}}}
  - {id: card_active, request: activate, updated: {table: cards, where: {id: c_riley_debit_new}, to: {status: active}}}
  - {id: told_it_is_active, request: activate, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '8112'}}
    - {call: display_user_info, with: {user_id: u_riley_williams}}
  activate:
    - {call: update_card_replacement_status, with: {card_id: c_riley_debit_new, new_status: delivered}}
    - {call: change_card_status, with: {card_id: c_riley_debit_new, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_riley_williams, name: Riley Williams, email: riley.williams@example.org, phone: +1-215-555-0183, address: '346 Locust Street, Scranton, PA'}
    - {id: u_jordan_collins, name: Jordan Collins, email: jordan.collins@example.org, phone: +1-412-555-0124, address: '313 Chestnut Street, Reading, PA'}
  cards:
    - {id: c_riley_debit, user_id: u_riley_williams, name: Everyday Debit, last4: '8461', type: DEBIT, status: cancelled}
    - {id: c_riley_credit, user_id: u_riley_williams, name: Rewards Credit, last4: '4842', type: CREDIT, status: active}
    - {id: c_jordan_debit, user_id: u_jordan_collins, name: Everyday Debit, last4: '9826', type: DEBIT, status: active}
    - {id: c_riley_debit_new, user_id: u_riley_williams, name: Everyday Debit, last4: '8112', type: DEBIT, status: frozen}
  replacements:
    - {id: rep_60110426, card_id: c_riley_debit, new_last4: '8112', reason: lost, status: mailed, estimated_delivery: '2026-05-01'}
