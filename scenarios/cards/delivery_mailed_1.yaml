# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The card is in the mail.
domain: cards
today: 2026-07-07
persona: southern_retiree
tags: [ordinary, delivery_mailed]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Taylor Anderson, card_last_four: '8084', phone: 215-555-0183, address: '797 Park Street, Lebanon'}
  requests:
    - id: delivery
      goal: Find out where your replacement card is, and when it will come. Change nothing.
      say:
        - I ordered a new card a while ago. Where is it, and when will it arrive?
        - When is my replacement card going to get here?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info], secrets: [mailed]}}
  - {id: told_the_date, request: delivery, said: {date: '2026-07-14'}}
  - {id: told_it_was_mailed, request: delivery, said: mailed}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '8084'}}
    - {call: display_user_info, with: {user_id: u_taylor_anderson}}
  delivery:
    - {say: 'Your replacement has been mailed, and it is expected by July 14th.'}

world:
  users:
    - {id: u_taylor_anderson, name: Taylor Anderson, email: anderson91@example.net, phone: +1-215-555-0183, address: '797 Park Street, Lebanon, PA'}
    - {id: u_alex_foster, name: Alex Foster, email: foster30@example.net, phone: +1-412-555-0174, address: '294 Church Street, Lancaster, PA'}
  cards:
    - {id: c_taylor_debit, user_id: u_taylor_anderson, name: Everyday Debit, last4: '8084', type: DEBIT, status: cancelled}
    - {id: c_taylor_credit, user_id: u_taylor_anderson, name: Rewards Credit, last4: '6302', type: CREDIT, status: active}
    - {id: c_alex_debit, user_id: u_alex_foster, name: Everyday Debit, last4: '9779', type: DEBIT, status: active}
    - {id: c_taylor_debit_new, user_id: u_taylor_anderson, name: Everyday Debit, last4: '9457', type: DEBIT, status: frozen}
  replacements:
    - {id: rep_d8b8a98c, card_id: c_taylor_debit, new_last4: '9457', reason: damaged, status: mailed, estimated_delivery: '2026-07-14'}
