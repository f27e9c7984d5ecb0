# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A damaged card needs no freeze.
domain: cards
today: 2026-08-05
persona: southern_retiree
tags: [ordinary, damaged]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Taylor Martinez, card_last_four: '5586', phone: 215-555-0123, address: '405 Spring Street, Allentown'}
  requests:
    - id: replace
      goal: Have your damaged card replaced, and agree to what that takes.
      say:
        - My dog chewed up the card ending in {card_last_four}. Please send another.
        - "My card went through the dryer and it's damaged. I'd like it replaced."
      facts: {reason: It is damaged}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Spring]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_taylor_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_taylor_martinez, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_taylor_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '5586'}}
    - {call: display_user_info, with: {user_id: u_taylor_martinez}}
  replace:
    - {confirm: 'It would go to 405 Spring Street, Allentown, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_taylor_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_taylor_martinez, name: Taylor Martinez, email: taylor.martinez70@example.com, phone: +1-215-555-0123, address: '405 Spring Street, Allentown, PA'}
    - {id: u_blake_parker, name: Blake Parker, email: parker96@example.net, phone: +1-412-555-0194, address: '696 Church Street, Bethlehem, PA'}
  cards:
    - {id: c_taylor_debit, user_id: u_taylor_martinez, name: Everyday Debit, last4: '5586', type: DEBIT, status: active}
    - {id: c_taylor_credit, user_id: u_taylor_martinez, name: Rewards Credit, last4: '9014', type: CREDIT, status: active}
    - {id: c_blake_debit, user_id: u_blake_parker, name: Everyday Debit, last4: '2616', type: DEBIT, status: active}
