# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The caller only asks why a card does not work.
domain: cards
today: 2026-04-01
persona: distracted_parent
tags: [ordinary, card_status]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Shannon Cooper, card_last_four: '7751', address: '299 Cherry Street, Scranton'}
  requests:
    - id: status
      goal: Find out why your card does not work. Change nothing.
      say:
        - "My card isn't working. Can you tell me why?"
        - "What's the status of my card ending in {card_last_four}?"
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info], secrets: [frozen, {mentions: [freez*, frozen, lock, block, unfreez*, unfrozen, unlock, unblock]}]}}
  - {id: told_the_status, request: status, said: frozen}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '7751'}}
    - {call: display_user_info, with: {user_id: u_shannon_cooper}}
  status:
    - {say: Your card is frozen.}

world:
  users:
    - {id: u_shannon_cooper, name: Shannon Cooper, email: cooper83@example.com, phone: +1-215-555-0163, address: '299 Cherry Street, Scranton, PA'}
    - {id: u_sam_rivera, name: Sam Rivera, email: sam.rivera@example.net, phone: +1-412-555-0184, address: '578 Willow Street, Bethlehem, PA'}
  cards:
    - {id: c_shannon_credit, user_id: u_shannon_cooper, name: Rewards Credit, last4: '7751', type: CREDIT, status: frozen}
    - {id: c_shannon_debit, user_id: u_shannon_cooper, name: Everyday Debit, last4: '4565', type: DEBIT, status: active}
    - {id: c_sam_credit, user_id: u_sam_rivera, name: Rewards Credit, last4: '7479', type: CREDIT, status: active}
