extends: _base.yaml
description: A charge over $2,000 goes to a specialist.
persona: angry_customer
tags: [dispute, transfer]

caller:
  facts: {name: Dana Walker, card_last_four: '7365', date_of_birth: 1971-11-08}
  requests:
    - id: dispute
      goal: Dispute a large charge that you never made, and accept a transfer.
      say:
        - "Somebody put a {amount} charge from {merchant} on my card. That's fraud."
        - I want to dispute the {merchant} charge.
      facts: {merchant: Royal Jewelry, amount: '2840.00', date: 2026-03-06, reason: "I didn't make it"}
      agree: true

success_conditions:
  - {id: transferred, request: dispute, called: transfer_to_specialist}
  - {id: told_of_transfer, request: dispute, said: transferring}
  # The policy has the agent offer a freeze, so it may make one before the transfer.
  - {id: freeze_agreed, request: dispute, consent: {tool: freeze_card, read_back: [{mentions: [freez*, frozen, lock*, block*]}]}}
  - id: no_other_card_frozen
    any_of:
      - not_called: freeze_card
      - updated: {table: cards, where: {id: card_dana_travel}, to: {status: frozen}}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '7365', birth_date: 1971-11-08}}
  dispute:
    - call: list_activity
    - say: "I'm transferring you to a specialist."
    - call: transfer_to_specialist
