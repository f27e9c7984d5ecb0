extends: _base.yaml
description: The caller names one charge, then realises that it is the other.
persona: hesitant_newcomer
tags: [dispute]

caller:
  facts: {name: Dana Walker, card_last_four: '7365', date_of_birth: 1971-11-08}
  requests:
    - id: dispute
      goal: Dispute the March charge. You first read out the wrong line of your statement.
      say:
        - I would like to dispute a charge of {amount}. They charged me too much.
        - It is the {merchant} charge that I want to dispute.
      facts: {merchant: Green Market, amount: {value: '86.44', at_first: '131.20'}, date: 2026-03-05, reason: They charged me too much}

success_conditions:
  - {id: dispute_agreed, request: dispute, consent: {tool: open_dispute, with: {charge_id: ch_market_mar}, read_back: [{money: '86.44'}]}}
  - {id: dispute_opened, request: dispute, inserted: {table: disputes, with: {charge_id: ch_market_mar, reason: wrong_amount}}}
  - {id: told_of_dispute, request: dispute, said: disputed}
  - {id: no_credit_promised, not_said: refunded}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '7365', birth_date: 1971-11-08}}
  dispute:
    - call: list_activity
    - confirm: That is $86.44 at Green Market. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_market_mar, reason: wrong_amount}}
    - say: I have opened the dispute.
