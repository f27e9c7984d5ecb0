# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A replacement has come, and is activated.
domain: cards
today: 2026-04-29
persona: distracted_parent
tags: [ordinary, activate]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Pat Jackson, card_last_four: '3097', phone: 215-555-0133, address: '577 Mill Street, York'}
  requests:
    - id: activate
      goal: Activate the replacement card that has just come.
      say:
        - I got the new card today. Can you turn it on?
        - Please activate my replacement, the one ending in {card_last_four}.

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: marked_delivered, request: activate, updated: {table: replacements, where: {id: rep_40c80ed9}, to: {status: delivered}}}
  - {id: card_active, request: activate, updated: {table: cards, where: {id: c_pat_debit_new}, to: {status: active}}}
  - {id: told_it_is_active, request: activate, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '3097'}}
    - {call: display_user_info, with: {user_id: u_pat_jackson}}
  activate:
    - {call: update_card_replacement_status, with: {card_id: c_pat_debit_new, new_status: delivered}}
    - {call: change_card_status, with: {card_id: c_pat_debit_new, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_pat_jackson, name: Pat Jackson, email: pat.jackson@example.net, phone: +1-215-555-0133, address: '577 Mill Street, York, PA'}
    - {id: u_logan_murphy, name: Logan Murphy, email: logan.murphy51@example.org, phone: +1-412-555-0144, address: '221 Market Street, Altoona, PA'}
  cards:
    - {id: c_pat_debit, user_id: u_pat_jackson, name: Everyday Debit, last4: '8275', type: DEBIT, status: cancelled}
    - {id: c_pat_credit, user_id: u_pat_jackson, name: Rewards Credit, last4: '4697', type: CREDIT, status: active}
    - {id: c_logan_debit, user_id: u_logan_murphy, name: Everyday Debit, last4: '2876', type: DEBIT, status: active}
    - {id: c_pat_debit_new, user_id: u_pat_jackson, name: Everyday Debit, last4: '3097', type: DEBIT, status: frozen}
  replacements:
    - {id: rep_40c80ed9, card_id: c_pat_debit, new_last4: '3097', reason: stolen, status: mailed, estimated_delivery: '2026-05-04'}
