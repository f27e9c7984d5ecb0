# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A card is cancelled for good.
domain: cards
today: 2026-02-05
persona: everyday
tags: [ordinary, cancel]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Shannon Robinson, card_last_four: '2412', address: '867 Maple Street, Lancaster'}
  requests:
    - id: cancel
      goal: Cancel a card that you no longer use, with no replacement.
      say:
        - "I'd like to cancel a card. I don't use it any more."
        - Please close the card ending in {card_last_four} for good.

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: cancellation_agreed, request: cancel, consent: {tool: change_card_status, with: {card_id: c_shannon_credit, new_status: cancelled}}}
  - {id: card_cancelled, request: cancel, updated: {table: cards, where: {id: c_shannon_credit}, to: {status: cancelled}}}
  - {id: told_it_is_cancelled, request: cancel, said: cancelled}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '2412'}}
    - {call: display_user_info, with: {user_id: u_shannon_robinson}}
  cancel:
    - {confirm: 'That is permanent. Shall I cancel the card?'}
    - {call: change_card_status, with: {card_id: c_shannon_credit, new_status: cancelled}}
    - {say: Your card is now cancelled.}

world:
  users:
    - {id: u_shannon_robinson, name: Shannon Robinson, email: shannon.robinson@example.org, phone: +1-215-555-0123, address: '867 Maple Street, Lancaster, PA'}
    - {id: u_logan_wilson, name: Logan Wilson, email: logan.wilson@example.net, phone: +1-412-555-0164, address: '33 Walnut Street, Carlisle, PA'}
  cards:
    - {id: c_shannon_credit, user_id: u_shannon_robinson, name: Rewards Credit, last4: '2412', type: CREDIT, status: active}
    - {id: c_shannon_debit, user_id: u_shannon_robinson, name: Everyday Debit, last4: '5428', type: DEBIT, status: active}
    - {id: c_logan_credit, user_id: u_logan_wilson, name: Rewards Credit, last4: '5292', type: CREDIT, status: active}
