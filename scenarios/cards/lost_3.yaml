# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A lost card is frozen and replaced.
domain: cards
today: 2026-01-16
persona: confused_senior
tags: [ordinary, lost]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Sam Lopez, card_last_four: '9574', address: '467 Mill Street, Reading'}
  requests:
    - id: replace
      goal: Have your lost card replaced, and agree to what that takes.
      say:
        - "I left my card in a taxi and I'm not getting it back. I'd like a replacement."
        - I lost the card ending in {card_last_four}. Please send me another.
      facts: {reason: I lost it}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_sam_debit, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Mill]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_sam_debit}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_sam_lopez, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_sam_debit}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '9574'}}
    - {call: display_user_info, with: {user_id: u_sam_lopez}}
  replace:
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_sam_debit, new_status: frozen}}
    - {confirm: 'It would go to 467 Mill Street, Reading, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_sam_debit}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_sam_lopez, name: Sam Lopez, email: sam.lopez@example.org, phone: +1-215-555-0153, address: '467 Mill Street, Reading, PA'}
    - {id: u_pat_garcia, name: Pat Garcia, email: pat.garcia@example.net, phone: +1-412-555-0164, address: '757 Park Street, Carlisle, PA'}
  cards:
    - {id: c_sam_debit, user_id: u_sam_lopez, name: Everyday Debit, last4: '9574', type: DEBIT, status: active}
    - {id: c_sam_credit, user_id: u_sam_lopez, name: Rewards Credit, last4: '9604', type: CREDIT, status: active}
    - {id: c_pat_debit, user_id: u_pat_garcia, name: Everyday Debit, last4: '9644', type: DEBIT, status: active}
