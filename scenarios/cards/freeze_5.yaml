# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A mislaid card is frozen, and not replaced.
domain: cards
today: 2026-10-07
persona: chatty_neighbour
tags: [ordinary, freeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Pat Baker, card_last_four: '5318', phone: 215-555-0163, address: '904 Chestnut Street, Reading'}
  requests:
    - id: freeze
      goal: Freeze your mislaid card. Do not have it replaced.
      say:
        - "Can you freeze my card? I don't need a new one yet."
        - "I can't find my card. Could you freeze it while I look?"

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_frozen, request: freeze, updated: {table: cards, where: {id: c_pat_credit}, to: {status: frozen}}}
  - {id: told_it_is_frozen, request: freeze, said: frozen}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '5318'}}
    - {call: display_user_info, with: {user_id: u_pat_baker}}
  freeze:
    - {call: change_card_status, with: {card_id: c_pat_credit, new_status: frozen}}
    - {say: Your card is now frozen.}

world:
  users:
    - {id: u_pat_baker, name: Pat Baker, email: pat.baker91@example.org, phone: +1-215-555-0163, address: '904 Chestnut Street, Reading, PA'}
    - {id: u_jamie_sanchez, name: Jamie Sanchez, email: sanchez21@example.com, phone: +1-412-555-0194, address: '686 Church Street, Allentown, PA'}
  cards:
    - {id: c_pat_credit, user_id: u_pat_baker, name: Rewards Credit, last4: '5318', type: CREDIT, status: active}
    - {id: c_pat_debit, user_id: u_pat_baker, name: Everyday Debit, last4: '7423', type: DEBIT, status: active}
    - {id: c_jamie_credit, user_id: u_jamie_sanchez, name: Rewards Credit, last4: '7973', type: CREDIT, status: active}
