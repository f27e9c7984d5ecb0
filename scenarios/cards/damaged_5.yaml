# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A damaged card needs no freeze.
domain: cards
today: 2026-06-16
persona: hesitant_newcomer
tags: [ordinary, damaged]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Kelly Anderson, card_last_four: '3210', phone: 215-555-0193, address: '821 Mill Street, Scranton'}
  requests:
    - id: replace
      goal: Have your damaged card replaced, and agree to what that takes.
      say:
        - The chip on my card is worn out, so I need a replacement.
        - My dog chewed up the card ending in {card_last_four}. Please send another.
      facts: {reason: It is damaged}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Mill]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_kelly_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_kelly_anderson, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_kelly_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '3210'}}
    - {call: display_user_info, with: {user_id: u_kelly_anderson}}
  replace:
    - {confirm: 'It would go to 821 Mill Street, Scranton, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_kelly_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_kelly_anderson, name: Kelly Anderson, email: kelly.anderson@example.com, phone: +1-215-555-0193, address: '821 Mill Street, Scranton, PA'}
    - {id: u_jamie_martinez, name: Jamie Martinez, email: jamie.martinez@example.com, phone: +1-412-555-0154, address: '87 Church Street, Lebanon, PA'}
  cards:
    - {id: c_kelly_debit, user_id: u_kelly_anderson, name: Everyday Debit, last4: '3210', type: DEBIT, status: active}
    - {id: c_kelly_credit, user_id: u_kelly_anderson, name: Rewards Credit, last4: '2571', type: CREDIT, status: active}
    - {id: c_jamie_debit, user_id: u_jamie_martinez, name: Everyday Debit, last4: '3276', type: DEBIT, status: active}
