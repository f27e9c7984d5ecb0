# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: Not yet mailed.
domain: cards
today: 2026-02-19
persona: impatient_callers
tags: [ordinary, delivery_requested]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Alex Bennett, card_last_four: '4148', address: '331 Locust Street, Bethlehem'}
  requests:
    - id: delivery
      goal: Find out where your replacement card is, and when it will come. Change nothing.
      say:
        - I ordered a new card a while ago. Where is it, and when will it arrive?
        - When is my replacement card going to get here?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: told_the_date, request: delivery, said: {date: '2026-03-06'}}
  - {id: not_told_it_was_mailed, request: delivery, not_said: mailed}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '4148'}}
    - {call: display_user_info, with: {user_id: u_alex_bennett}}
  delivery:
    - {say: 'Your replacement has been requested, and it is expected by March 6th.'}

world:
  users:
    - {id: u_alex_bennett, name: Alex Bennett, email: alex.bennett@example.net, phone: +1-215-555-0163, address: '331 Locust Street, Bethlehem, PA'}
    - {id: u_logan_johnson, name: Logan Johnson, email: logan.johnson25@example.com, phone: +1-412-555-0194, address: '220 Maple Street, Lebanon, PA'}
  cards:
    - {id: c_alex_credit, user_id: u_alex_bennett, name: Rewards Credit, last4: '4148', type: CREDIT, status: cancelled}
    - {id: c_alex_debit, user_id: u_alex_bennett, name: Everyday Debit, last4: '8638', type: DEBIT, status: active}
    - {id: c_logan_credit, user_id: u_logan_johnson, name: Rewards Credit, last4: '5834', type: CREDIT, status: active}
    - {id: c_alex_credit_new, user_id: u_alex_bennett, name: Rewards Credit, last4: '6168', type: CREDIT, status: frozen}
  replacements:
    - {id: rep_2d55cecb, card_id: c_alex_credit, new_last4: '6168', reason: lost, status: requested, estimated_delivery: '2026-03-06'}
