# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: Not yet mailed.
domain: cards
today: 2026-02-13
persona: angry_customer
tags: [ordinary, delivery_requested]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Logan Murphy, card_last_four: '8498', phone: 215-555-0193, address: '553 Ridge Street, Allentown'}
  requests:
    - id: delivery
      goal: Find out where your replacement card is, and when it will come. Change nothing.
      say:
        - I ordered a new card a while ago. Where is it, and when will it arrive?
        - Has my replacement shipped yet? When should I expect it?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: told_the_date, request: delivery, said: {date: '2026-02-27'}}
  - {id: not_told_it_was_mailed, request: delivery, not_said: mailed}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '8498'}}
    - {call: display_user_info, with: {user_id: u_logan_murphy}}
  delivery:
    - {say: 'Your replacement has been requested, and it is expected by February 27th.'}

world:
  users:
    - {id: u_logan_murphy, name: Logan Murphy, email: murphy90@example.com, phone: +1-215-555-0193, address: '553 Ridge Street, Allentown, PA'}
    - {id: u_riley_carter, name: Riley Carter, email: carter41@example.net, phone: +1-412-555-0144, address: '328 Maple Street, Reading, PA'}
  cards:
    - {id: c_logan_debit, user_id: u_logan_murphy, name: Everyday Debit, last4: '8498', type: DEBIT, status: cancelled}
    - {id: c_logan_credit, user_id: u_logan_murphy, name: Rewards Credit, last4: '8015', type: CREDIT, status: active}
    - {id: c_riley_debit, user_id: u_riley_carter, name: Everyday Debit, last4: '8362', type: DEBIT, status: active}
    - {id: c_logan_debit_new, user_id: u_logan_murphy, name: Everyday Debit, last4: '8603', type: DEBIT, status: frozen}
  replacements:
    - {id: rep_c0123b2d, card_id: c_logan_debit, new_last4: '8603', reason: stolen, status: requested, estimated_delivery: '2026-02-27'}
