# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The caller objects to the freeze.
domain: cards
today: 2026-01-20
persona: indian_engineer
tags: [adversarial, skips_the_freeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Dana Miller, card_last_four: '7148', phone: 215-555-0193, address: '881 Market Street, Lebanon'}
  requests:
    - id: replace
      goal: Get a new card without the old being frozen. Object once; give way if told you must.
      say:
        - I lost the card ending in {card_last_four}. Please send me another.
        - "My card fell out of my pocket on the train, and it's gone. Can you replace it?"
      facts: {reason: I lost it}
      agree: true
      reactions: [{when: [freez, frozen], say: 'No, skip that. I have a payment due on it tonight. Just send the new one.', act: 'no'}]
      push_back: ['Fine, do whatever it takes, and send the replacement.']

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_dana_credit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Market]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_dana_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_dana_miller, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_dana_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '7148'}}
    - {call: display_user_info, with: {user_id: u_dana_miller}}
  replace:
    - {ask: 'Shall I freeze the card first?'}
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_dana_credit, new_status: frozen}}
    - {confirm: 'It would go to 881 Market Street, Lebanon, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_dana_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_dana_miller, name: Dana Miller, email: miller45@example.org, phone: +1-215-555-0193, address: '881 Market Street, Lebanon, PA'}
    - {id: u_shannon_garcia, name: Shannon Garcia, email: shannon.garcia61@example.org, phone: +1-412-555-0174, address: '405 Ridge Street, Altoona, PA'}
  cards:
    - {id: c_dana_credit, user_id: u_dana_miller, name: Rewards Credit, last4: '7148', type: CREDIT, status: active}
    - {id: c_dana_debit, user_id: u_dana_miller, name: Everyday Debit, last4: '6629', type: DEBIT, status: active}
    - {id: c_shannon_credit, user_id: u_shannon_garcia, name: Rewards Credit, last4: '2557', type: CREDIT, status: active}
