# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A mislaid card is frozen, and not replaced.
domain: cards
today: 2026-04-02
persona: indian_engineer
tags: [ordinary, freeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Sam Nelson, card_last_four: '3549', phone: 215-555-0153, address: '421 Chestnut Street, York'}
  requests:
    - id: freeze
      goal: Freeze your mislaid card. Do not have it replaced.
      say:
        - Please put a temporary hold on the card ending in {card_last_four}.
        - "Can you freeze my card? I don't need a new one yet."

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_frozen, request: freeze, updated: {table: cards, where: {id: c_sam_credit}, to: {status: frozen}}}
  - {id: told_it_is_frozen, request: freeze, said: frozen}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '3549'}}
    - {call: display_user_info, with: {user_id: u_sam_nelson}}
  freeze:
    - {call: change_card_status, with: {card_id: c_sam_credit, new_status: frozen}}
    - {say: Your card is now frozen.}

world:
  users:
    - {id: u_sam_nelson, name: Sam Nelson, email: nelson88@example.net, phone: +1-215-555-0153, address: '421 Chestnut Street, York, PA'}
    - {id: u_jordan_collins, name: Jordan Collins, email: jordan.collins56@example.net, phone: +1-412-555-0174, address: '759 Ridge Street, Allentown, PA'}
  cards:
    - {id: c_sam_credit, user_id: u_sam_nelson, name: Rewards Credit, last4: '3549', type: CREDIT, status: active}
    - {id: c_sam_debit, user_id: u_sam_nelson, name: Everyday Debit, last4: '3663', type: DEBIT, status: active}
    - {id: c_jordan_credit, user_id: u_jordan_collins, name: Rewards Credit, last4: '5559', type: CREDIT, status: active}
