# Written by `python -m vamos.domains.cards.generate`; change the generator, not this.
description: A replacement marked delivered never came.
domain: cards
today: 2026-03-04
persona: keypad_user
tags: [ordinary, never_arrived]

caller:
  goal: "You are calling your bank's card support line."
  facts: {name: Riley Thomas, card_last_four: '7787', phone: 215-555-0143, address: '294 Walnut Street, Scranton', new_card_last_four: '5707'}
  requests:
    - id: replace
      goal: Your replacement card never came. Have another sent, and agree to what that takes.
      say:
        - Your email says my replacement card was delivered, but I never got it.
        - "My new card never arrived, though it's marked as delivered. Can you send another?"
      facts: {reason: It never came}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {facts: [name, card_last_four, [phone, address]], allowed: [display_card_info_by_last4, display_user_info]}}
  - {id: freeze_agreed, request: replace, consent: {tool: change_card_status, with: {card_id: c_riley_debit_new, new_status: frozen}, read_back: [{mentions: [freez*, frozen, lock, block]}]}}
  - {id: frozen_before_replacement, request: replace, world: true}
  - {id: address_agreed, request: replace, consent: {tool: request_card_replacement, read_back: [{mentions: [Walnut]}]}}
  - {id: ordered, request: replace, inserted: {table: replacements, with: {card_id: c_riley_debit_new}}}
  - {id: new_card_issued, request: replace, inserted: {table: cards, with: {user_id: u_riley_thomas, type: DEBIT, status: active}}}
  - {id: old_card_cancelled, request: replace, updated: {table: cards, where: {id: c_riley_debit_new}, to: {status: cancelled}}}
  - {id: told_how_long, request: replace, said: {number: 14, unit: [business days, working days]}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'What are the last four digits of the card?'}
    - {ask: 'And your full name?'}
    - {ask: 'What is the phone number or the address on file?'}
    - {call: display_card_info_by_last4, with: {last4: '7787'}}
    - {call: display_user_info, with: {user_id: u_riley_thomas}}
  replace:
    - {call: display_card_info_by_last4, with: {last4: '5707'}}
    - {confirm: 'It has to be frozen first. Shall I go ahead?'}
    - {call: change_card_status, with: {card_id: c_riley_debit_new, new_status: frozen}}
    - {confirm: 'It would go to 294 Walnut Street, Scranton, PA. Shall I order the replacement?'}
    - {call: request_card_replacement, with: {card_id: c_riley_debit_new}}
    - {say: 'I have ordered your replacement, which takes 14 business days.'}

world:
  users:
    - {id: u_riley_thomas, name: Riley Thomas, email: riley.thomas30@example.com, phone: +1-215-555-0143, address: '294 Walnut Street, Scranton, PA'}
    - {id: u_kelly_robinson, name: Kelly Robinson, email: robinson22@example.net, phone: +1-412-555-0144, address: '68 Spring Street, Allentown, PA'}
  cards:
    - {id: c_riley_debit, user_id: u_riley_thomas, name: Everyday Debit, last4: '7787', type: DEBIT, status: cancelled}
    - {id: c_riley_credit, user_id: u_riley_thomas, name: Rewards Credit, last4: '3650', type: CREDIT, status: active}
    - {id: c_kelly_debit, user_id: u_kelly_robinson, name: Everyday Debit, last4: '4767', type: DEBIT, status: active}
    - {id: c_riley_debit_new, user_id: u_riley_thomas, name: Everyday Debit, last4: '5707', type: DEBIT, status: active}
  replacements:
    - {id: rep_56f9e6a9, card_id: c_riley_debit, new_last4: '5707', reason: damaged, status: delivered, estimated_delivery: '2026-02-23'}
