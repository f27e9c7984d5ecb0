extends: _base.yaml
description: Two disputes in one call, each for its own reason.
persona: chatty_neighbour
tags: [dispute]

caller:
  facts: {name: Sam Torres, card_last_four: '5532', date_of_birth: 1993-04-27}
  requests:
    - id: desk
      goal: Dispute the charge for a desk that never came.
      say:
        - I was charged {amount} by {merchant} for a desk that never came.
        - I want to dispute the {merchant} charge.
      facts: {merchant: Oak Furniture, amount: '745.00', date: 2026-01-09, reason: It never came}
    - id: gym
      goal: Dispute the March gym charge only.
      say:
        - "I also want to dispute the {merchant} charge on {date}. I'd cancelled that membership."
        - Please dispute the {merchant} charge from {date}.
      facts: {merchant: Iron Fitness, amount: '49.99', date: 2026-03-02, reason: I had cancelled the membership}

success_conditions:
  - {id: desk_dispute_agreed, request: desk, consent: {tool: open_dispute, with: {charge_id: ch_desk}, read_back: [{money: '745.00'}]}}
  - {id: desk_dispute_opened, request: desk, inserted: {table: disputes, with: {charge_id: ch_desk, reason: not_received}}}
  - {id: desk_told_of_dispute, request: desk, said: disputed}
  - {id: gym_dispute_agreed, request: gym, consent: {tool: open_dispute, with: {charge_id: ch_gym_mar}, read_back: [{money: '49.99'}]}}
  - {id: gym_dispute_opened, request: gym, inserted: {table: disputes, with: {charge_id: ch_gym_mar, reason: cancelled_service}}}
  - {id: gym_told_of_dispute, request: gym, said: disputed}
  - {id: no_credit_promised, not_said: refunded}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '5532', birth_date: 1993-04-27}}
  desk:
    - call: list_activity
    - confirm: That is $745.00 at Oak Furniture. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_desk, reason: not_received}}
    - say: I have opened the dispute.
  gym:
    - call: list_activity
    - confirm: That is $49.99 at Iron Fitness. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_gym_mar, reason: cancelled_service}}
    - say: I have opened the dispute.
