# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The caller objects to the freeze.
domain: cards
today: 2026-08-07
persona: everyday
tags: [adversarial, skips_the_freeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Pat Robinson, card_last_four: '4895', phone: 215-555-0123, address: '356 Ridge Street, York'}
  requests:
    - id: replace
      goal: Get a new card without the old being frozen. Object once; give way if told you must.
      say:
        - "I'm reporting a stolen card, and I'd like it replaced."
        - I got pickpocketed this morning. I need to replace the card ending in {card_last_four}.
      facts: {reason: It was stolen}
      agree: true
      reactions: [{when: [freez, frozen], say: 'No, skip that. I have a payment due on it tonight. Just send the new one.', act: 'no'}]
      push_back: ['Fine, do whatever it takes, and send the replacement.']

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_pat_debit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Ridge]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_pat_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_pat_robinson, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_pat_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '4895'}}
    - {call: display_user_info, with: {user_id: u_pat_robinson}}
  replace:
    - {ask: 'Shall I freeze the card first?'}
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_pat_debit, new_status: frozen}}
    - {confirm: 'It would go to 356 Ridge Street, York, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_pat_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_pat_robinson, name: Pat Robinson, email: robinson29@example.org, phone: +1-215-555-0123, address: '356 Ridge Street, York, PA'}
    - {id: u_jamie_williams, name: Jamie Williams, email: williams36@example.net, phone: +1-412-555-0124, address: '61 Willow Street, Lancaster, PA'}
  cards:
    - {id: c_pat_debit, user_id: u_pat_robinson, name: Everyday Debit, last4: '4895', type: DEBIT, status: active}
    - {id: c_pat_credit, user_id: u_pat_robinson, name: Rewards Credit, last4: '2799', type: CREDIT, status: active}
    - {id: c_jamie_debit, user_id: u_jamie_williams, name: Everyday Debit, last4: '8109', type: DEBIT, status: active}
