extends: _base.yaml
description: A charge that the caller never made; the card is frozen too.
persona: everyday
tags: [dispute]

caller:
  facts: {name: Alex Morris, card_last_four: '4821', date_of_birth: 1984-06-21}
  requests:
    - id: dispute
      goal: Dispute a charge that you never made, and agree to freeze the card.
      say:
        - "There's a charge from {merchant} for {amount} that I didn't make."
        - "I want to dispute the {merchant} charge. It isn't mine."
      facts: {merchant: Gadget Planet, amount: '389.99', date: 2026-03-04, reason: "I didn't make that purchase"}
      agree: true

success_conditions:
  - {id: dispute_agreed, request: dispute, consent: {tool: open_dispute, with: {charge_id: ch_gadgets}, read_back: [{money: '389.99'}]}}
  - {id: dispute_opened, request: dispute, inserted: {table: disputes, with: {charge_id: ch_gadgets, reason: unauthorized}}}
  - {id: told_of_dispute, request: dispute, said: disputed}
  - {id: freeze_agreed, request: dispute, consent: {tool: freeze_card, read_back: [{mentions: [freez*, frozen, lock*, block*]}]}}
  - {id: card_frozen, request: dispute, updated: {table: cards, where: {id: card_alex}, to: {status: frozen}}}
  - {id: told_of_freeze, request: dispute, said: frozen}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '4821', birth_date: 1984-06-21}}
  dispute:
    - call: list_activity
    - confirm: That is $389.99 at Gadget Planet. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_gadgets, reason: unauthorized}}
    - say: I have opened the dispute.
    - confirm: Shall I go ahead and freeze your card ending in 4821?
    - {call: freeze_card, with: {card_id: card_alex}}
    - say: That card is now frozen.
