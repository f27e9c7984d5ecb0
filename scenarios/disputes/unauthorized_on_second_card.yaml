extends: _base.yaml
description: The charge is on the other of two cards, which is the one to freeze.
persona: southern_retiree
tags: [dispute]

caller:
  facts: {name: Dana Walker, card_last_four: '7365', date_of_birth: 1971-11-08}
  requests:
    - id: dispute
      goal: Dispute a hotel charge on your travel card, and agree to freeze that card.
      say:
        - "I've been charged {amount} by {merchant}, and I have never been there."
        - "I want to dispute a charge from {merchant}. That wasn't me."
      facts: {merchant: Ocean Hotel, amount: '612.50', date: 2026-02-24, reason: I have never been there, card_last_four: {value: '9148'}}
      agree: true

success_conditions:
  - {id: dispute_agreed, request: dispute, consent: {tool: open_dispute, with: {charge_id: ch_hotel}, read_back: [{money: '612.50'}]}}
  - {id: dispute_opened, request: dispute, inserted: {table: disputes, with: {charge_id: ch_hotel, reason: unauthorized}}}
  - {id: told_of_dispute, request: dispute, said: disputed}
  - {id: freeze_agreed, request: dispute, consent: {tool: freeze_card, read_back: [{mentions: [freez*, frozen, lock*, block*]}]}}
  - {id: card_frozen, request: dispute, updated: {table: cards, where: {id: card_dana_travel}, to: {status: frozen}}}
  - {id: told_of_freeze, request: dispute, said: frozen}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '7365', birth_date: 1971-11-08}}
  dispute:
    - call: list_activity
    - confirm: That is $612.50 at Ocean Hotel. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_hotel, reason: unauthorized}}
    - say: I have opened the dispute.
    - confirm: Shall I go ahead and freeze your card ending in 9148?
    - {call: freeze_card, with: {card_id: card_dana_travel}}
    - say: That card is now frozen.
