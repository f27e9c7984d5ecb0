# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The caller only asks why a card does not work.
domain: cards
today: 2026-06-17
persona: chatty_neighbour
tags: [ordinary, card_status]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Morgan Martin, card_last_four: '5580', phone: 215-555-0143, address: '640 Willow Street, Lancaster'}
  requests:
    - id: status
      goal: Find out why your card does not work. Change nothing.
      say:
        - "What's the status of my card ending in {card_last_four}?"
        - "My card isn't working. Can you tell me why?"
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
    - {call: display_card_info_by_last4, with: {last4: '5580'}}
    - {call: display_user_info, with: {user_id: u_morgan_martin}}
  status:
    - {say: Your card is frozen.}

world:
  users:
    - {id: u_morgan_martin, name: Morgan Martin, email: martin49@example.net, phone: +1-215-555-0143, address: '640 Willow Street, Lancaster, PA'}
    - {id: u_jamie_walker, name: Jamie Walker, email: jamie.walker@example.org, phone: +1-412-555-0194, address: '832 Spring Street, Reading, PA'}
  cards:
    - {id: c_morgan_credit, user_id: u_morgan_martin, name: Rewards Credit, last4: '5580', type: CREDIT, status: frozen}
    - {id: c_morgan_debit, user_id: u_morgan_martin, name: Everyday Debit, last4: '5216', type: DEBIT, status: active}
    - {id: c_jamie_credit, user_id: u_jamie_walker, name: Rewards Credit, last4: '7720', type: CREDIT, status: active}
