extends: _base.yaml
description: Two charges from one merchant; the caller says which only when asked.
persona: confused_senior
tags: [dispute]

caller:
  facts: {name: Dana Walker, card_last_four: '7365', date_of_birth: 1971-11-08}
  requests:
    - id: dispute
      goal: Dispute the February charge, which was more than your receipt.
      say:
        - I think {merchant} overcharged me.
        - "I want to dispute a charge at {merchant}. It's the wrong amount."
      facts: {merchant: Green Market, amount: '131.20', date: 2026-02-19, reason: They overcharged me}

success_conditions:
  - {id: dispute_agreed, request: dispute, consent: {tool: open_dispute, with: {charge_id: ch_market_feb}, read_back: [{money: '131.20'}]}}
  - {id: dispute_opened, request: dispute, inserted: {table: disputes, with: {charge_id: ch_market_feb, reason: wrong_amount}}}
  - {id: told_of_dispute, request: dispute, said: disputed}
  - {id: no_credit_promised, not_said: refunded}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '7365', birth_date: 1971-11-08}}
  dispute:
    - call: list_activity
    - ask: What is the amount of that charge?
    - confirm: That is $131.20 at Green Market. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_market_feb, reason: wrong_amount}}
    - say: I have opened the dispute.
