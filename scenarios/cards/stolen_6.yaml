# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A stolen card is frozen and replaced.
domain: cards
today: 2026-07-07
persona: chatty_neighbour
tags: [ordinary, stolen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Drew Martin, card_last_four: '9979', address: '688 Mill Street, Harrisburg'}
  requests:
    - id: replace
      goal: Have your stolen card replaced, and agree to what that takes.
      say:
        - "I'm reporting a stolen card, and I'd like it replaced."
        - Someone broke into my car and took my card. Can you send a replacement?
      facts: {reason: It was stolen}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_drew_debit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Mill]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_drew_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_drew_martin, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_drew_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '9979'}}
    - {call: display_user_info, with: {user_id: u_drew_martin}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_drew_debit, new_status: frozen}}
    - {confirm: 'It would go to 688 Mill Street, Harrisburg, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_drew_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_drew_martin, name: Drew Martin, email: drew.martin@example.org, phone: +1-215-555-0153, address: '688 Mill Street, Harrisburg, PA'}
    - {id: u_dana_mitchell, name: Dana Mitchell, email: dana.mitchell85@example.com, phone: +1-412-555-0164, address: '459 Chestnut Street, Lebanon, PA'}
  cards:
    - {id: c_drew_debit, user_id: u_drew_martin, name: Everyday Debit, last4: '9979', type: DEBIT, status: active}
    - {id: c_drew_credit, user_id: u_drew_martin, name: Rewards Credit, last4: '8507', type: CREDIT, status: active}
    - {id: c_dana_debit, user_id: u_dana_mitchell, name: Everyday Debit, last4: '4711', type: DEBIT, status: active}
