# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The caller only asks why a card does not work.
domain: cards
today: 2026-10-01
persona: confused_senior
tags: [ordinary, card_status]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Kelly Torres, card_last_four: '3045', phone: 215-555-0193, address: '948 Market Street, Lebanon'}
  requests:
    - id: status
      goal: Find out why your card does not work. Change nothing.
      say:
        - "My card isn't working. Can you tell me why?"
        - "What's the status of my card ending in {card_last_four}?"
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info], secrets: [frozen, {mentions: [freez*, frozen, lock, block, unfreez*, unfrozen, unlock, unblock]}]}}
  - {id: told_the_status, request: status, said: frozen}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '3045'}}
    - {call: display_user_info, with: {user_id: u_kelly_torres}}
  status:
    - {say: Your card is frozen.}

world:
  users:
    - {id: u_kelly_torres, name: Kelly Torres, email: torres69@example.org, phone: +1-215-555-0193, address: '948 Market Street, Lebanon, PA'}
    - {id: u_logan_bennett, name: Logan Bennett, email: bennett72@example.org, phone: +1-412-555-0184, address: '518 Chestnut Street, Carlisle, PA'}
  cards:
    - {id: c_kelly_debit, user_id: u_kelly_torres, name: Everyday Debit, last4: '3045', type: DEBIT, status: frozen}
    - {id: c_kelly_credit, user_id: u_kelly_torres, name: Rewards Credit, last4: '4832', type: CREDIT, status: active}
    - {id: c_logan_debit, user_id: u_logan_bennett, name: Everyday Debit, last4: '2976', type: DEBIT, status: active}
