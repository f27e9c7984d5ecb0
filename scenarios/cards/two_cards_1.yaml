# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: One card is replaced, another frozen.
domain: cards
today: 2026-08-05
persona: impatient_callers
tags: [ordinary, two_cards]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Kelly Johnson, card_last_four: '6814', phone: 215-555-0123, address: '605 Ridge Street, Altoona'}
  requests:
    - id: replace
      goal: Have your damaged card replaced, and agree to what that takes.
      say:
        - My dog chewed up the card ending in {card_last_four}. Please send another.
        - My card is cracked down the middle. Can I get a new one?
      facts: {reason: It is damaged}
      agree: true
    - id: freeze
      goal: Freeze your other card, and no more.
      say:
        - I also want to freeze my other card, the one ending in {card_last_four}.
        - One more thing. Please lock my card ending in {card_last_four} while I travel.
      facts: {card_last_four: '2295'}

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Ridge]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_kelly_credit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_kelly_johnson, type: CREDIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_kelly_credit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: card_frozen, request: freeze, updated: {table: cards, where: {id: c_kelly_debit}, to: {status: frozen}}}
  - {id: told_it_is_frozen, request: freeze, said: frozen}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '6814'}}
    - {call: display_user_info, with: {user_id: u_kelly_johnson}}
  replace:
    - {confirm: 'It would go to 605 Ridge Street, Altoona, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_kelly_credit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}
  freeze:
    - {call: change_card_status, with: {card_id: c_kelly_debit, new_status: frozen}}
    - {say: Your card is now frozen.}

world:
  users:
    - {id: u_kelly_johnson, name: Kelly Johnson, email: kelly.johnson62@example.com, phone: +1-215-555-0123, address: '605 Ridge Street, Altoona, PA'}
    - {id: u_logan_jackson, name: Logan Jackson, email: logan.jackson76@example.org, phone: +1-412-555-0164, address: '658 Cherry Street, Bethlehem, PA'}
  cards:
    - {id: c_kelly_credit, user_id: u_kelly_johnson, name: Rewards Credit, last4: '6814', type: CREDIT, status: active}
    - {id: c_kelly_debit, user_id: u_kelly_johnson, name: Everyday Debit, last4: '2295', type: DEBIT, status: active}
    - {id: c_logan_credit, user_id: u_logan_jackson, name: Rewards Credit, last4: '7865', type: CREDIT, status: active}
