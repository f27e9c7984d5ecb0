# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A replacement has come, and is activated.
domain: cards
today: 2026-02-20
persona: everyday
tags: [ordinary, activate]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Jamie Bennett, card_last_four: '5366', phone: 215-555-0153, address: '196 Market Street, York'}
  requests:
    - id: activate
      goal: Activate the replacement card that has just come.
      say:
        - I got the new card today. Can you turn it on?
        - Please activate my replacement, the one ending in {card_last_four}.

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: marked_delivered, request: activate, updated: {table: replacements, where: {id: rep_e7d88376}, to: {status: delivered}}}
  - {id: card_active, request: activate, updated: {table: cards, where: {id: c_jamie_debit_new}, to: {status: active}}}
  - {id: told_it_is_active, request: activate, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '5366'}}
    - {call: display_user_info, with: {user_id: u_jamie_bennett}}
  activate:
    - {call: update_card_replacement_status, with: {card_id: c_jamie_debit_new, new_status: delivered}}
    - {call: change_card_status, with: {card_id: c_jamie_debit_new, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_jamie_bennett, name: Jamie Bennett, email: jamie.bennett@example.net, phone: +1-215-555-0153, address: '196 Market Street, York, PA'}
    - {id: u_riley_mitchell, name: Riley Mitchell, email: mitchell50@example.net, phone: +1-412-555-0184, address: '504 Cherry Street, Scranton, PA'}
  cards:
    - {id: c_jamie_debit, user_id: u_jamie_bennett, name: Everyday Debit, last4: '6222', type: DEBIT, status: cancelled}
    - {id: c_jamie_credit, user_id: u_jamie_bennett, name: Rewards Credit, last4: '3700', type: CREDIT, status: active}
    - {id: c_riley_debit, user_id: u_riley_mitchell, name: Everyday Debit, last4: '4605', type: DEBIT, status: active}
    - {id: c_jamie_debit_new, user_id: u_jamie_bennett, name: Everyday Debit, last4: '5366', type: DEBIT, status: frozen}
  replacements:
    - {id: rep_e7d88376, card_id: c_jamie_debit, new_last4: '5366', reason: stolen, status: mailed, estimated_delivery: '2026-02-27'}
