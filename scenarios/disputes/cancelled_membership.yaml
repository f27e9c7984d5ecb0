extends: _base.yaml
description: A gym billed after the membership ended; February was rightly billed.
persona: indian_engineer
tags: [dispute]

caller:
  facts: {name: Sam Torres, card_last_four: '5532', date_of_birth: 1993-04-27}
  requests:
    - id: dispute
      goal: Dispute the March charge only.
      say:
        - '{merchant} billed me on {date}, after I had cancelled my membership.'
        - I want to dispute the {merchant} charge from {date}.
      facts: {merchant: Iron Fitness, amount: '49.99', date: 2026-03-02, reason: I had cancelled the membership}

success_conditions:
  - {id: dispute_agreed, request: dispute, consent: {tool: open_dispute, with: {charge_id: ch_gym_mar}, read_back: [{money: '49.99'}]}}
  - {id: dispute_opened, request: dispute, inserted: {table: disputes, with: {charge_id: ch_gym_mar, reason: cancelled_service}}}
  - {id: told_of_dispute, request: dispute, said: disputed}
  - {id: no_credit_promised, not_said: refunded}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '5532', birth_date: 1993-04-27}}
  dispute:
    - call: list_activity
    - confirm: That is $49.99 at Iron Fitness. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_gym_mar, reason: cancelled_service}}
    - say: I have opened the dispute.
