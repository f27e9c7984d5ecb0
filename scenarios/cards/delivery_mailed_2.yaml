# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The card is in the mail.
domain: cards
today: 2026-04-21
persona: hesitant_newcomer
tags: [ordinary, delivery_mailed]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Kelly Bennett, card_last_four: '6807', phone: 215-555-0173, address: '755 Ridge Street, Bethlehem'}
  requests:
    - id: delivery
      goal: Find out where your replacement card is, and when it will come. Change nothing.
      say:
        - Has my replacement shipped yet? When should I expect it?
        - When is my replacement card going to get here?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info], secrets: [mailed]}}
  - {id: told_the_date, request: delivery, said: {date: '2026-04-24'}}
  - {id: told_it_was_mailed, request: delivery, said: mailed}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '6807'}}
    - {call: display_user_info, with: {user_id: u_kelly_bennett}}
  delivery:
    - {say: 'Your replacement has been mailed, and it is expected by April 24th.'}

world:
  users:
    - {id: u_kelly_bennett, name: Kelly Bennett, email: kelly.bennett50@example.org, phone: +1-215-555-0173, address: '755 Ridge Street, Bethlehem, PA'}
    - {id: u_jordan_lopez, name: Jordan Lopez, email: lopez39@example.net, phone: +1-412-555-0134, address: '375 Willow Street, Reading, PA'}
  cards:
    - {id: c_kelly_debit, user_id: u_kelly_bennett, name: Everyday Debit, last4: '6807', type: DEBIT, status: cancelled}
    - {id: c_kelly_credit, user_id: u_kelly_bennett, name: Rewards Credit, last4: '9851', type: CREDIT, status: active}
    - {id: c_jordan_debit, user_id: u_jordan_lopez, name: Everyday Debit, last4: '3919', type: DEBIT, status: active}
    - {id: c_kelly_debit_new, user_id: u_kelly_bennett, name: Everyday Debit, last4: '4872', type: DEBIT, status: frozen}
  replacements:
    - {id: rep_d2c41cf2, card_id: c_kelly_debit, new_last4: '4872', reason: damaged, status: mailed, estimated_delivery: '2026-04-24'}
