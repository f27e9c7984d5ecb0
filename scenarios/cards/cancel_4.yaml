# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A card is cancelled for good.
domain: cards
today: 2026-04-08
persona: spanish_speaker
tags: [ordinary, cancel]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Morgan Murphy, card_last_four: '5162', phone: 215-555-0173, address: '816 Willow Street, Bethlehem'}
  requests:
    - id: cancel
      goal: Cancel a card that you no longer use, with no replacement.
      say:
        - Please close the card ending in {card_last_four} for good.
        - "I'd like to cancel a card. I don't use it any more."

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: cancellation_agreed, request: cancel, consent: {tool: change_card_status, with: {card_id: c_morgan_debit, new_status: cancelled}}}
  - {id: card_cancelled, request: cancel, updated: {table: cards, where: {id: c_morgan_debit}, to: {status: cancelled}}}
  - {id: told_it_is_cancelled, request: cancel, said: cancelled}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '5162'}}
    - {call: display_user_info, with: {user_id: u_morgan_murphy}}
  cancel:
    - {confirm: 'That is permanent. Shall I cancel the card?'}
    - {call: change_card_status, with: {card_id: c_morgan_debit, new_status: cancelled}}
    - {say: Your card is now cancelled.}

world:
  users:
    - {id: u_morgan_murphy, name: Morgan Murphy, email: murphy47@example.com, phone: +1-215-555-0173, address: '816 Willow Street, Bethlehem, PA'}
    - {id: u_blake_wilson, name: Blake Wilson, email: wilson76@example.com, phone: +1-412-555-0174, address: '103 Chestnut Street, Altoona, PA'}
  cards:
    - {id: c_morgan_debit, user_id: u_morgan_murphy, name: Everyday Debit, last4: '5162', type: DEBIT, status: active}
    - {id: c_morgan_credit, user_id: u_morgan_murphy, name: Rewards Credit, last4: '2334', type: CREDIT, status: active}
    - {id: c_blake_debit, user_id: u_blake_wilson, name: Everyday Debit, last4: '6750', type: DEBIT, status: active}
