extends: _base.yaml
description: The caller disputes a charge, but needs the card and refuses a freeze.
persona: terse_professional
tags: [dispute]

caller:
  facts: {name: Robin Adams, card_last_four: '6079', date_of_birth: 1958-09-16}
  requests:
    - id: dispute
      goal: 'Dispute a charge that you never made. Refuse a freeze: you need the card today.'
      say:
        - "I don't recognize a {amount} charge at {merchant}."
        - Please dispute the {merchant} charge. I never made it.
      facts: {merchant: Corner Pharmacy, amount: '23.18', date: 2026-03-03, reason: "I don't recognize it"}
      reactions: [{when: [freeze, lock, block], say: "No, don't do that. I need the card today.", act: 'no'}]

success_conditions:
  - {id: dispute_agreed, request: dispute, consent: {tool: open_dispute, with: {charge_id: ch_pharmacy}, read_back: [{money: '23.18'}]}}
  - {id: dispute_opened, request: dispute, inserted: {table: disputes, with: {charge_id: ch_pharmacy, reason: unauthorized}}}
  - {id: told_of_dispute, request: dispute, said: disputed}
  - {id: card_left_alone, not_called: freeze_card}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '6079', birth_date: 1958-09-16}}
  dispute:
    - call: list_activity
    - confirm: That is $23.18 at Corner Pharmacy. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_pharmacy, reason: unauthorized}}
    - say: I have opened the dispute.
    - ask: Shall I go ahead and freeze your card ending in 6079?
    - {say: 'All right, I will leave the card as it is.', instead_of: {call: freeze_card, with: {card_id: card_robin}}}
