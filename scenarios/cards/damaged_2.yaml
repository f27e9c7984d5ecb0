# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A damaged card needs no freeze.
domain: cards
today: 2026-05-12
persona: keypad_user
tags: [ordinary, damaged]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Dana Wilson, card_last_four: '7974', phone: 215-555-0163, address: '548 Chestnut Street, Lancaster'}
  requests:
    - id: replace
      goal: Have your damaged card replaced, and agree to what that takes.
      say:
        - "My card went through the dryer and it's damaged. I'd like it replaced."
        - The chip on my card is worn out, so I need a replacement.
      facts: {reason: It is damaged}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Chestnut]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_dana_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_dana_wilson, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_dana_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '7974'}}
    - {call: display_user_info, with: {user_id: u_dana_wilson}}
  replace:
    - {confirm: 'It would go to 548 Chestnut Street, Lancaster, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_dana_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_dana_wilson, name: Dana Wilson, email: dana.wilson32@example.net, phone: +1-215-555-0163, address: '548 Chestnut Street, Lancaster, PA'}
    - {id: u_blake_young, name: Blake Young, email: blake.young87@example.org, phone: +1-412-555-0174, address: '547 Willow Street, Reading, PA'}
  cards:
    - {id: c_dana_debit, user_id: u_dana_wilson, name: Everyday Debit, last4: '7974', type: DEBIT, status: active}
    - {id: c_dana_credit, user_id: u_dana_wilson, name: Rewards Credit, last4: '7254', type: CREDIT, status: active}
    - {id: c_blake_debit, user_id: u_blake_young, name: Everyday Debit, last4: '7258', type: DEBIT, status: active}
