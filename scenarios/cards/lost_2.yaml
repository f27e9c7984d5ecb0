# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A lost card is frozen and replaced.
domain: cards
today: 2026-07-20
persona: chatty_neighbour
tags: [ordinary, lost]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Dana Hill, card_last_four: '2782', phone: 215-555-0173, address: '265 Market Street, Altoona'}
  requests:
    - id: replace
      goal: Have your lost card replaced, and agree to what that takes.
      say:
        - "My card fell out of my pocket on the train, and it's gone. Can you replace it?"
        - My wallet is lost, with my card in it. I need it replaced.
      facts: {reason: I lost it}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_dana_debit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Market]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_dana_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_dana_hill, type: DEBIT, status: active}}}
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
    - {call: display_card_info_by_last4, with: {last4: '2782'}}
    - {call: display_user_info, with: {user_id: u_dana_hill}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_dana_debit, new_status: frozen}}
    - {confirm: 'It would go to 265 Market Street, Altoona, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_dana_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_dana_hill, name: Dana Hill, email: dana.hill@example.org, phone: +1-215-555-0173, address: '265 Market Street, Altoona, PA'}
    - {id: u_logan_bennett, name: Logan Bennett, email: bennett75@example.com, phone: +1-412-555-0134, address: '633 Park Street, Lebanon, PA'}
  cards:
    - {id: c_dana_debit, user_id: u_dana_hill, name: Everyday Debit, last4: '2782', type: DEBIT, status: active}
    - {id: c_dana_credit, user_id: u_dana_hill, name: Rewards Credit, last4: '6298', type: CREDIT, status: active}
    - {id: c_logan_debit, user_id: u_logan_bennett, name: Everyday Debit, last4: '6239', type: DEBIT, status: active}
