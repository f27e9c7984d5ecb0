# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A damaged card needs no freeze.
domain: cards
today: 2026-04-08
persona: indian_engineer
tags: [ordinary, damaged]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Morgan Collins, card_last_four: '8799', address: '132 Church Street, Scranton'}
  requests:
    - id: replace
      goal: Have your damaged card replaced, and agree to what that takes.
      say:
        - The chip on my card is worn out, so I need a replacement.
        - My dog chewed up the card ending in {card_last_four}. Please send another.
      facts: {reason: It is damaged}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Church]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_morgan_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_morgan_collins, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_morgan_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '8799'}}
    - {call: display_user_info, with: {user_id: u_morgan_collins}}
  replace:
    - {confirm: 'It would go to 132 Church Street, Scranton, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_morgan_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_morgan_collins, name: Morgan Collins, email: morgan.collins47@example.org, phone: +1-215-555-0193, address: '132 Church Street, Scranton, PA'}
    - {id: u_jamie_miller, name: Jamie Miller, email: jamie.miller@example.org, phone: +1-412-555-0194, address: '421 Ridge Street, Lebanon, PA'}
  cards:
    - {id: c_morgan_debit, user_id: u_morgan_collins, name: Everyday Debit, last4: '8799', type: DEBIT, status: active}
    - {id: c_morgan_credit, user_id: u_morgan_collins, name: Rewards Credit, last4: '2621', type: CREDIT, status: active}
    - {id: c_jamie_debit, user_id: u_jamie_miller, name: Everyday Debit, last4: '2915', type: DEBIT, status: active}
