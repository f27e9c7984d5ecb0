# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The card is in the mail.
domain: cards
today: 2026-04-09
persona: terse_professional
tags: [ordinary, delivery_mailed]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Robin Harris, card_last_four: '2361', phone: 215-555-0173, address: '727 Willow Street, Allentown'}
  requests:
    - id: delivery
      goal: Find out where your replacement card is, and when it will come. Change nothing.
      say:
        - I ordered a new card a while ago. Where is it, and when will it arrive?
        - When is my replacement card going to get here?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info], secrets: [mailed]}}
  - {id: told_the_date, request: delivery, said: {date: '2026-04-15'}}
  - {id: told_it_was_mailed, request: delivery, said: mailed}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '2361'}}
    - {call: display_user_info, with: {user_id: u_robin_harris}}
  delivery:
    - {say: 'Your replacement has been mailed, and it is expected by April 15th.'}

world:
  users:
    - {id: u_robin_harris, name: Robin Harris, email: robin.harris53@example.net, phone: +1-215-555-0173, address: '727 Willow Street, Allentown, PA'}
    - {id: u_morgan_edwards, name: Morgan Edwards, email: edwards52@example.com, phone: +1-412-555-0184, address: '405 Cherry Street, York, PA'}
  cards:
    - {id: c_robin_credit, user_id: u_robin_harris, name: Rewards Credit, last4: '2361', type: CREDIT, status: cancelled}
    - {id: c_robin_debit, user_id: u_robin_harris, name: Everyday Debit, last4: '4604', type: DEBIT, status: active}
    - {id: c_morgan_credit, user_id: u_morgan_edwards, name: Rewards Credit, last4: '9752', type: CREDIT, status: active}
    - {id: c_robin_credit_new, user_id: u_robin_harris, name: Rewards Credit, last4: '6844', type: CREDIT, status: frozen}
  replacements:
    - {id: rep_02377f96, card_id: c_robin_credit, new_last4: '6844', reason: lost, status: mailed, estimated_delivery: '2026-04-15'}
