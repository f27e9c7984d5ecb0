# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A damaged card needs no freeze.
domain: cards
today: 2026-05-07
persona: impatient_callers
tags: [ordinary, damaged]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Alex Davis, card_last_four: '3937', address: '720 Spring Street, Lancaster'}
  requests:
    - id: replace
      goal: Have your damaged card replaced, and agree to what that takes.
      say:
        - My card is cracked down the middle. Can I get a new one?
        - My dog chewed up the card ending in {card_last_four}. Please send another.
      facts: {reason: It is damaged}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Spring]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_alex_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_alex_davis, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_alex_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '3937'}}
    - {call: display_user_info, with: {user_id: u_alex_davis}}
  replace:
    - {confirm: 'It would go to 720 Spring Street, Lancaster, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_alex_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_alex_davis, name: Alex Davis, email: alex.davis@example.org, phone: +1-215-555-0123, address: '720 Spring Street, Lancaster, PA'}
    - {id: u_taylor_williams, name: Taylor Williams, email: taylor.williams48@example.com, phone: +1-412-555-0154, address: '734 Market Street, Bethlehem, PA'}
  cards:
    - {id: c_alex_debit, user_id: u_alex_davis, name: Everyday Debit, last4: '3937', type: DEBIT, status: active}
    - {id: c_alex_credit, user_id: u_alex_davis, name: Rewards Credit, last4: '6923', type: CREDIT, status: active}
    - {id: c_taylor_debit, user_id: u_taylor_williams, name: Everyday Debit, last4: '8259', type: DEBIT, status: active}
