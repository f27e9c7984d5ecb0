# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: Not yet mailed.
domain: cards
today: 2026-05-18
persona: keypad_user
tags: [ordinary, delivery_requested]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Taylor Miller, card_last_four: '4376', phone: 215-555-0143, address: '33 Willow Street, Lebanon'}
  requests:
    - id: delivery
      goal: Find out where your replacement card is, and when it will come. Change nothing.
      say:
        - Has my replacement shipped yet? When should I expect it?
        - I ordered a new card a while ago. Where is it, and when will it arrive?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: told_the_date, request: delivery, said: {date: '2026-06-03'}}
  - {id: not_told_it_was_mailed, request: delivery, not_said: mailed}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '4376'}}
    - {call: display_user_info, with: {user_id: u_taylor_miller}}
  delivery:
    - {say: 'Your replacement has been requested, and it is expected by June 3rd.'}

world:
  users:
    - {id: u_taylor_miller, name: Taylor Miller, email: taylor.miller@example.net, phone: +1-215-555-0143, address: '33 Willow Street, Lebanon, PA'}
    - {id: u_shannon_williams, name: Shannon Williams, email: shannon.williams63@example.net, phone: +1-412-555-0154, address: '480 Park Street, Reading, PA'}
  cards:
    - {id: c_taylor_debit, user_id: u_taylor_miller, name: Everyday Debit, last4: '4376', type: DEBIT, status: cancelled}
    - {id: c_taylor_credit, user_id: u_taylor_miller, name: Rewards Credit, last4: '4688', type: CREDIT, status: active}
    - {id: c_shannon_debit, user_id: u_shannon_williams, name: Everyday Debit, last4: '8494', type: DEBIT, status: active}
    - {id: c_taylor_debit_new, user_id: u_taylor_miller, name: Everyday Debit, last4: '2928', type: DEBIT, status: frozen}
  replacements:
    - {id: rep_6571f926, card_id: c_taylor_debit, new_last4: '2928', reason: damaged, status: requested, estimated_delivery: '2026-06-03'}
