# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A lost card is frozen and replaced.
domain: cards
today: 2026-08-12
persona: impatient_callers
tags: [ordinary, lost]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Jordan Sanchez, card_last_four: '2316', phone: 215-555-0153, address: '171 Ridge Street, Lancaster'}
  requests:
    - id: replace
      goal: Have your lost card replaced, and agree to what that takes.
      say:
        - I lost the card ending in {card_last_four}. Please send me another.
        - "My card fell out of my pocket on the train, and it's gone. Can you replace it?"
      facts: {reason: I lost it}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_jordan_credit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Ridge]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_jordan_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_jordan_sanchez, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_jordan_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '2316'}}
    - {call: display_user_info, with: {user_id: u_jordan_sanchez}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_jordan_credit, new_status: frozen}}
    - {confirm: 'It would go to 171 Ridge Street, Lancaster, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_jordan_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_jordan_sanchez, name: Jordan Sanchez, email: jordan.sanchez@example.net, phone: +1-215-555-0153, address: '171 Ridge Street, Lancaster, PA'}
    - {id: u_taylor_bennett, name: Taylor Bennett, email: taylor.bennett@example.com, phone: +1-412-555-0154, address: '884 Church Street, Carlisle, PA'}
  cards:
    - {id: c_jordan_credit, user_id: u_jordan_sanchez, name: Rewards Credit, last4: '2316', type: CREDIT, status: active}
    - {id: c_jordan_debit, user_id: u_jordan_sanchez, name: Everyday Debit, last4: '4309', type: DEBIT, status: active}
    - {id: c_taylor_credit, user_id: u_taylor_bennett, name: Rewards Credit, last4: '9950', type: CREDIT, status: active}
