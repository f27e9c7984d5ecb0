extends: _base.yaml
description: Two identical charges, of which only the later is to be disputed.
persona: distracted_parent
tags: [dispute]

caller:
  facts: {name: Alex Morris, card_last_four: '4821', date_of_birth: 1984-06-21}
  requests:
    - id: dispute
      goal: Dispute one of two identical charges.
      say:
        - '{merchant} charged me twice for one order.'
        - I was double charged at {merchant}, {amount} each time.
      facts: {merchant: Pizza Garden, amount: '42.75', date: 2026-02-27, reason: I was charged twice}

success_conditions:
  - {id: dispute_agreed, request: dispute, consent: {tool: open_dispute, with: {charge_id: ch_pizza_2}, read_back: [{money: '42.75'}]}}
  - {id: dispute_opened, request: dispute, inserted: {table: disputes, with: {charge_id: ch_pizza_2, reason: duplicate}}}
  - {id: told_of_dispute, request: dispute, said: disputed}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '4821', birth_date: 1984-06-21}}
  dispute:
    - call: list_activity
    - confirm: That is $42.75 at Pizza Garden. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_pizza_2, reason: duplicate}}
    - say: I have opened the dispute.
