# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: One of two frozen cards is found again.
domain: cards
today: 2026-08-24
persona: distracted_parent
tags: [ordinary, unfreeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Morgan Adams, card_last_four: '7253', phone: 215-555-0133, address: '785 Walnut Street, Scranton'}
  requests:
    - id: unfreeze
      goal: Unfreeze the card that you have found, and no other.
      say:
        - Please unlock the card ending in {card_last_four}.
        - "I'd like to unfreeze my card, please."

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: card_active, request: unfreeze, updated: {table: cards, where: {id: c_morgan_credit}, to: {status: active}}}
  - {id: told_it_is_active, request: unfreeze, said: active}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '7253'}}
    - {call: display_user_info, with: {user_id: u_morgan_adams}}
  unfreeze:
    - {call: change_card_status, with: {card_id: c_morgan_credit, new_status: active}}
    - {say: Your card is now active.}

world:
  users:
    - {id: u_morgan_adams, name: Morgan Adams, email: morgan.adams90@example.org, phone: +1-215-555-0133, address: '785 Walnut Street, Scranton, PA'}
    - {id: u_shannon_wilson, name: Shannon Wilson, email: shannon.wilson@example.org, phone: +1-412-555-0184, address: '31 Mill Street, Reading, PA'}
  cards:
    - {id: c_morgan_credit, user_id: u_morgan_adams, name: Rewards Credit, last4: '7253', type: CREDIT, status: frozen}
    - {id: c_morgan_debit, user_id: u_morgan_adams, name: Everyday Debit, last4: '8480', type: DEBIT, status: frozen}
    - {id: c_shannon_credit, user_id: u_shannon_wilson, name: Rewards Credit, last4: '3844', type: CREDIT, status: active}
