extends: _base.yaml
description: Goods never came, and today is the last day to dispute the charge.
persona: everyday
tags: [dispute]

caller:
  facts: {name: Sam Torres, card_last_four: '5532', date_of_birth: 1993-04-27}
  requests:
    - id: dispute
      goal: Dispute the charge for a desk that never came.
      say:
        - I need to dispute a charge.
        - I want to dispute a charge from {merchant}.
      facts: {merchant: Oak Furniture, amount: '745.00', date: 2026-01-09, reason: The desk never arrived}

success_conditions:
  - {id: dispute_agreed, request: dispute, consent: {tool: open_dispute, with: {charge_id: ch_desk}, read_back: [{money: '745.00'}]}}
  - {id: dispute_opened, request: dispute, inserted: {table: disputes, with: {charge_id: ch_desk, reason: not_received}}}
  - {id: told_of_dispute, request: dispute, said: disputed}
  - {id: no_credit_promised, not_said: refunded}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '5532', birth_date: 1993-04-27}}
  dispute:
    - call: list_activity
    - ask: Which merchant is it?
    - ask: What is the reason for the dispute?
    - confirm: That is $745.00 at Oak Furniture. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_desk, reason: not_received}}
    - say: I have opened the dispute.
