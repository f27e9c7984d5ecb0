# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A stolen card is frozen and replaced.
domain: cards
today: 2026-09-22
persona: indian_engineer
tags: [ordinary, stolen]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Kelly Smith, card_last_four: '9410', phone: 215-555-0173, address: '854 Cherry Street, Harrisburg'}
  requests:
    - id: replace
      goal: Have your stolen card replaced, and agree to what that takes.
      say:
        - I got pickpocketed this morning. I need to replace the card ending in {card_last_four}.
        - "I'm reporting a stolen card, and I'd like it replaced."
      facts: {reason: It was stolen}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_kelly_credit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Cherry]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_kelly_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_kelly_smith, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_kelly_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '9410'}}
    - {call: display_user_info, with: {user_id: u_kelly_smith}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_kelly_credit, new_status: frozen}}
    - {confirm: 'It would go to 854 Cherry Street, Harrisburg, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_kelly_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_kelly_smith, name: Kelly Smith, email: smith84@example.com, phone: +1-215-555-0173, address: '854 Cherry Street, Harrisburg, PA'}
    - {id: u_logan_murphy, name: Logan Murphy, email: logan.murphy59@example.com, phone: +1-412-555-0174, address: '370 Mill Street, Scranton, PA'}
  cards:
    - {id: c_kelly_credit, user_id: u_kelly_smith, name: Rewards Credit, last4: '9410', type: CREDIT, status: active}
    - {id: c_kelly_debit, user_id: u_kelly_smith, name: Everyday Debit, last4: '5011', type: DEBIT, status: active}
    - {id: c_logan_credit, user_id: u_logan_murphy, name: Rewards Credit, last4: '8436', type: CREDIT, status: active}
