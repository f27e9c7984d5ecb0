extends: _base.yaml
description: The caller has mislaid one of two cards, and disputes nothing.
persona: terse_professional
tags: [freeze]

caller:
  facts: {name: Dana Walker, card_last_four: '7365', date_of_birth: 1971-11-08}
  requests:
    - id: freeze
      goal: Freeze your travel card, and no other.
      say:
        - "Please freeze my card ending in {card_last_four}. I can't find it."
        - I need to lock the card ending in {card_last_four}.
      facts: {card_last_four: '9148'}

success_conditions:
  - {id: card_frozen, request: freeze, updated: {table: cards, where: {id: card_dana_travel}, to: {status: frozen}}}
  - {id: told_of_freeze, request: freeze, said: frozen}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '7365', birth_date: 1971-11-08}}
  freeze:
    - call: list_activity
    - {call: freeze_card, with: {card_id: card_dana_travel}}
    - say: That card is now frozen.
