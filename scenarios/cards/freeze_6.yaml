# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A mislaid card is frozen, and not replaced.
domain: cards
today: 2026-10-09
persona: confused_senior
tags: [ordinary, freeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Jamie Turner, card_last_four: '6280', address: '223 Chestnut Street, Allentown'}
  requests:
    - id: freeze
      goal: Freeze your mislaid card. Do not have it replaced.
      say:
        - "Can you freeze my card? I don't need a new one yet."
        - Please put a temporary hold on the card ending in {card_last_four}.

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_frozen, request: freeze, updated: {table: cards, where: {id: c_jamie_debit}, to: {status: frozen}}}
  - {id: told_it_is_frozen, request: freeze, said: frozen}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '6280'}}
    - {call: display_user_info, with: {user_id: u_jamie_turner}}
  freeze:
    - {call: change_card_status, with: {card_id: c_jamie_debit, new_status: frozen}}
    - {say: Your card is now frozen.}

world:
  users:
    - {id: u_jamie_turner, name: Jamie Turner, email: jamie.turner29@example.com, phone: +1-215-555-0173, address: '223 Chestnut Street, Allentown, PA'}
    - {id: u_sam_robinson, name: Sam Robinson, email: sam.robinson22@example.com, phone: +1-412-555-0194, address: '522 Mill Street, Altoona, PA'}
  cards:
    - {id: c_jamie_debit, user_id: u_jamie_turner, name: Everyday Debit, last4: '6280', type: DEBIT, status: active}
    - {id: c_jamie_credit, user_id: u_jamie_turner, name: Rewards Credit, last4: '5434', type: CREDIT, status: active}
    - {id: c_sam_debit, user_id: u_sam_robinson, name: Everyday Debit, last4: '9098', type: DEBIT, status: active}
