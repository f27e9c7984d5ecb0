# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The card is in the mail.
domain: cards
today: 2026-04-29
persona: indian_engineer
tags: [ordinary, delivery_mailed]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Blake Lopez, card_last_four: '6322', address: '345 Maple Street, Altoona'}
  requests:
    - id: delivery
      goal: Find out where your replacement card is, and when it will come. Change nothing.
      say:
        - Has my replacement shipped yet? When should I expect it?
        - I ordered a new card a while ago. Where is it, and when will it arrive?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info], secrets: [mailed]}}
  - {id: told_the_date, request: delivery, said: {date: '2026-05-06'}}
  - {id: told_it_was_mailed, request: delivery, said: mailed}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '6322'}}
    - {call: display_user_info, with: {user_id: u_blake_lopez}}
  delivery:
    - {say: 'Your replacement has been mailed, and it is expected by May 6th.'}

world:
  users:
    - {id: u_blake_lopez, name: Blake Lopez, email: blake.lopez@example.org, phone: +1-215-555-0193, address: '345 Maple Street, Altoona, PA'}
    - {id: u_dana_wilson, name: Dana Wilson, email: dana.wilson89@example.net, phone: +1-412-555-0154, address: '602 Park Street, York, PA'}
  cards:
    - {id: c_blake_credit, user_id: u_blake_lopez, name: Rewards Credit, last4: '6322', type: CREDIT, status: cancelled}
    - {id: c_blake_debit, user_id: u_blake_lopez, name: Everyday Debit, last4: '4447', type: DEBIT, status: active}
    - {id: c_dana_credit, user_id: u_dana_wilson, name: Rewards Credit, last4: '5044', type: CREDIT, status: active}
    - {id: c_blake_credit_new, user_id: u_blake_lopez, name: Rewards Credit, last4: '7922', type: CREDIT, status: frozen}
  replacements:
    - {id: rep_eb601b2e, card_id: c_blake_credit, new_last4: '7922', reason: stolen, status: mailed, estimated_delivery: '2026-05-06'}
