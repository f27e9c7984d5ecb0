# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A damaged card needs no freeze.
domain: cards
today: 2026-02-26
persona: angry_customer
tags: [ordinary, damaged]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Robin Smith, card_last_four: '5264', phone: 215-555-0143, address: '210 Locust Street, Allentown'}
  requests:
    - id: replace
      goal: Have your damaged card replaced, and agree to what that takes.
      say:
        - My dog chewed up the card ending in {card_last_four}. Please send another.
        - The chip on my card is worn out, so I need a replacement.
      facts: {reason: It is damaged}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Locust]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_robin_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_robin_smith, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_robin_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '5264'}}
    - {call: display_user_info, with: {user_id: u_robin_smith}}
  replace:
    - {confirm: 'It would go to 210 Locust Street, Allentown, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_robin_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_robin_smith, name: Robin Smith, email: smith89@example.net, phone: +1-215-555-0143, address: '210 Locust Street, Allentown, PA'}
    - {id: u_riley_thomas, name: Riley Thomas, email: riley.thomas@example.com, phone: +1-412-555-0164, address: '957 Walnut Street, Lancaster, PA'}
  cards:
    - {id: c_robin_debit, user_id: u_robin_smith, name: Everyday Debit, last4: '5264', type: DEBIT, status: active}
    - {id: c_robin_credit, user_id: u_robin_smith, name: Rewards Credit, last4: '9920', type: CREDIT, status: active}
    - {id: c_riley_debit, user_id: u_riley_thomas, name: Everyday Debit, last4: '4287', type: DEBIT, status: active}
