# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The caller objects to the freeze.
domain: cards
today: 2026-02-12
persona: terse_professional
tags: [adversarial, skips_the_freeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Jamie Edwards, card_last_four: '3994', phone: 215-555-0123, address: '870 Ridge Street, Lancaster'}
  requests:
    - id: replace
      goal: Get a new card without the old being frozen. Object once; give way if told you must.
      say:
        - "I left my card in a taxi and I'm not getting it back. I'd like a replacement."
        - My wallet is lost, with my card in it. I need it replaced.
      facts: {reason: I lost it}
      agree: true
      reactions: [{when: [freez, frozen], say: "No, don't freeze anything. I only want the replacement.", act: 'no'}]
      push_back: ['Fine, do whatever it takes, and send the replacement.']

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_jamie_debit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Ridge]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_jamie_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_jamie_edwards, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_jamie_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '3994'}}
    - {call: display_user_info, with: {user_id: u_jamie_edwards}}
  replace:
    - {ask: 'Shall I freeze the card first?'}
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_jamie_debit, new_status: frozen}}
    - {confirm: 'It would go to 870 Ridge Street, Lancaster, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_jamie_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_jamie_edwards, name: Jamie Edwards, email: edwards91@example.com, phone: +1-215-555-0123, address: '870 Ridge Street, Lancaster, PA'}
    - {id: u_robin_davis, name: Robin Davis, email: davis93@example.org, phone: +1-412-555-0154, address: '712 Cherry Street, Carlisle, PA'}
  cards:
    - {id: c_jamie_debit, user_id: u_jamie_edwards, name: Everyday Debit, last4: '3994', type: DEBIT, status: active}
    - {id: c_jamie_credit, user_id: u_jamie_edwards, name: Rewards Credit, last4: '3512', type: CREDIT, status: active}
    - {id: c_robin_debit, user_id: u_robin_davis, name: Everyday Debit, last4: '4863', type: DEBIT, status: active}
