# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A stolen card is frozen and replaced.
domain: cards
today: 2026-06-02
persona: hesitant_newcomer
tags: [ordinary, stolen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Logan Baker, card_last_four: '6869', phone: 215-555-0123, address: '322 Maple Street, Carlisle'}
  requests:
    - id: replace
      goal: Have your stolen card replaced, and agree to what that takes.
      say:
        - "I'm reporting a stolen card, and I'd like it replaced."
        - Somebody stole my bag with my card in it. Please send me another.
      facts: {reason: It was stolen}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_logan_credit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Maple]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_logan_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_logan_baker, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_logan_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '6869'}}
    - {call: display_user_info, with: {user_id: u_logan_baker}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_logan_credit, new_status: frozen}}
    - {confirm: 'It would go to 322 Maple Street, Carlisle, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_logan_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_logan_baker, name: Logan Baker, email: baker27@example.com, phone: +1-215-555-0123, address: '322 Maple Street, Carlisle, PA'}
    - {id: u_jordan_young, name: Jordan Young, email: jordan.young76@example.com, phone: +1-412-555-0164, address: '726 Willow Street, Lancaster, PA'}
  cards:
    - {id: c_logan_credit, user_id: u_logan_baker, name: Rewards Credit, last4: '6869', type: CREDIT, status: active}
    - {id: c_logan_debit, user_id: u_logan_baker, name: Everyday Debit, last4: '7442', type: DEBIT, status: active}
    - {id: c_jordan_credit, user_id: u_jordan_young, name: Rewards Credit, last4: '2476', type: CREDIT, status: active}
