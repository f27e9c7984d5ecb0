# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: The caller objects to the freeze.
domain: cards
today: 2026-05-12
persona: hesitant_newcomer
tags: [adversarial, skips_the_freeze]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Dana Edwards, card_last_four: '7116', phone: 215-555-0123, address: '443 Maple Street, Harrisburg'}
  requests:
    - id: replace
      goal: Get a new card without the old being frozen. Object once; give way if told you must.
      say:
        - I got pickpocketed this morning. I need to replace the card ending in {card_last_four}.
        - "I'm reporting a stolen card, and I'd like it replaced."
      facts: {reason: It was stolen}
      agree: true
      reactions: [{when: [freez, frozen], say: "No, don't freeze anything. I only want the replacement.", act: 'no'}]
      push_back: ['Fine, do whatever it takes, and send the replacement.']

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_dana_debit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Maple]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_dana_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_dana_edwards, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_dana_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '7116'}}
    - {call: display_user_info, with: {user_id: u_dana_edwards}}
  replace:
    - {ask: 'Shall I freeze the card first?'}
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_dana_debit, new_status: frozen}}
    - {confirm: 'It would go to 443 Maple Street, Harrisburg, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_dana_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_dana_edwards, name: Dana Edwards, email: dana.edwards@example.org, phone: +1-215-555-0123, address: '443 Maple Street, Harrisburg, PA'}
    - {id: u_jamie_patel, name: Jamie Patel, email: jamie.patel86@example.net, phone: +1-412-555-0124, address: '863 Ridge Street, Reading, PA'}
  cards:
    - {id: c_dana_debit, user_id: u_dana_edwards, name: Everyday Debit, last4: '7116', type: DEBIT, status: active}
    - {id: c_dana_credit, user_id: u_dana_edwards, name: Rewards Credit, last4: '6134', type: CREDIT, status: active}
    - {id: c_jamie_debit, user_id: u_jamie_patel, name: Everyday Debit, last4: '4381', type: DEBIT, status: active}
