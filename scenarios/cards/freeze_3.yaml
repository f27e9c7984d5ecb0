# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A mislaid card is frozen, and not replaced.
domain: cards
today: 2026-03-20
persona: everyday
tags: [ordinary, freeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Morgan Edwards, card_last_four: '5040', address: '649 Park Street, Carlisle'}
  requests:
    - id: freeze
      goal: Freeze your mislaid card. Do not have it replaced.
      say:
        - "Can you freeze my card? I don't need a new one yet."
        - Please put a temporary hold on the card ending in {card_last_four}.

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_frozen, request: freeze, updated: {table: cards, where: {id: c_morgan_debit}, to: {status: frozen}}}
  - {id: told_it_is_frozen, request: freeze, said: frozen}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '5040'}}
    - {call: display_user_info, with: {user_id: u_morgan_edwards}}
  freeze:
    - {call: change_card_status, with: {card_id: c_morgan_debit, new_status: frozen}}
    - {say: Your card is now frozen.}

world:
  users:
    - {id: u_morgan_edwards, name: Morgan Edwards, email: morgan.edwards71@example.com, phone: +1-215-555-0133, address: '649 Park Street, Carlisle, PA'}
    - {id: u_shannon_turner, name: Shannon Turner, email: shannon.turner@example.net, phone: +1-412-555-0154, address: '394 Mill Street, Allentown, PA'}
  cards:
    - {id: c_morgan_debit, user_id: u_morgan_edwards, name: Everyday Debit, last4: '5040', type: DEBIT, status: active}
    - {id: c_morgan_credit, user_id: u_morgan_edwards, name: Rewards Credit, last4: '5967', type: CREDIT, status: active}
    - {id: c_shannon_debit, user_id: u_shannon_turner, name: Everyday Debit, last4: '5448', type: DEBIT, status: active}
