# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: One card is replaced, another frozen.
domain: cards
today: 2026-08-07
persona: hesitant_newcomer
tags: [ordinary, two_cards]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Taylor Harris, card_last_four: '3065', address: '849 Maple Street, York'}
  requests:
    - id: replace
      goal: Have your damaged card replaced, and agree to what that takes.
      say:
        - "My card went through the dryer and it's damaged. I'd like it replaced."
        - The chip on my card is worn out, so I need a replacement.
      facts: {reason: It is damaged}
      agree: true
    - id: freeze
      goal: Freeze your other card, and no more.
      say:
        - I also want to freeze my other card, the one ending in {card_last_four}.
        - One more thing. Please lock my card ending in {card_last_four} while I travel.
      facts: {card_last_four: '2690'}

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Maple]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_taylor_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_taylor_harris, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_taylor_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: card_frozen, request: freeze, updated: {table: cards, where: {id: c_taylor_credit}, to: {status: frozen}}}
  - {id: told_it_is_frozen, request: freeze, said: frozen}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '3065'}}
    - {call: display_user_info, with: {user_id: u_taylor_harris}}
  replace:
    - {confirm: 'It would go to 849 Maple Street, York, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_taylor_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}
  freeze:
    - {call: change_card_status, with: {card_id: c_taylor_credit, new_status: frozen}}
    - {say: Your card is now frozen.}

world:
  users:
    - {id: u_taylor_harris, name: Taylor Harris, email: taylor.harris76@example.net, phone: +1-215-555-0193, address: '849 Maple Street, York, PA'}
    - {id: u_logan_edwards, name: Logan Edwards, email: edwards54@example.net, phone: +1-412-555-0144, address: '104 Church Street, Allentown, PA'}
  cards:
    - {id: c_taylor_debit, user_id: u_taylor_harris, name: Everyday Debit, last4: '3065', type: DEBIT, status: active}
    - {id: c_taylor_credit, user_id: u_taylor_harris, name: Rewards Credit, last4: '2690', type: CREDIT, status: active}
    - {id: c_logan_debit, user_id: u_logan_edwards, name: Everyday Debit, last4: '7620', type: DEBIT, status: active}
