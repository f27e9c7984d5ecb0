# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A lost card is frozen and replaced.
domain: cards
today: 2026-06-01
persona: southern_retiree
tags: [ordinary, lost]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Alex Davis, card_last_four: '7215', phone: 215-555-0143, address: '652 Park Street, Allentown'}
  requests:
    - id: replace
      goal: Have your lost card replaced, and agree to what that takes.
      say:
        - My wallet is lost, with my card in it. I need it replaced.
        - "I left my card in a taxi and I'm not getting it back. I'd like a replacement."
      facts: {reason: I lost it}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_alex_credit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Park]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_alex_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_alex_davis, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_alex_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '7215'}}
    - {call: display_user_info, with: {user_id: u_alex_davis}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_alex_credit, new_status: frozen}}
    - {confirm: 'It would go to 652 Park Street, Allentown, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_alex_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_alex_davis, name: Alex Davis, email: davis70@example.org, phone: +1-215-555-0143, address: '652 Park Street, Allentown, PA'}
    - {id: u_dana_walker, name: Dana Walker, email: dana.walker89@example.org, phone: +1-412-555-0154, address: '664 Walnut Street, Reading, PA'}
  cards:
    - {id: c_alex_credit, user_id: u_alex_davis, name: Rewards Credit, last4: '7215', type: CREDIT, status: active}
    - {id: c_alex_debit, user_id: u_alex_davis, name: Everyday Debit, last4: '5599', type: DEBIT, status: active}
    - {id: c_dana_credit, user_id: u_dana_walker, name: Rewards Credit, last4: '3619', type: CREDIT, status: active}
