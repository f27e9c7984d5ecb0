extends: _base.yaml
description: The flowers came after all; the other dispute must stay.
persona: chatty_neighbour
tags: [withdraw]

caller:
  facts: {name: Robin Adams, card_last_four: '6079', date_of_birth: 1958-09-16}
  requests:
    - id: withdraw
      goal: Withdraw your dispute with the florist, and keep the other.
      say:
        - "I'd like to withdraw a dispute. It was all a mix-up."
        - Please drop my dispute with {merchant}.
      facts: {merchant: Sunny Flowers}

success_conditions:
  - {id: withdrawal_agreed, request: withdraw, consent: {tool: withdraw_dispute, read_back: [{money: '79.25'}]}}
  - {id: withdrawn, request: withdraw, updated: {table: disputes, where: {charge_id: ch_flowers}, to: {status: withdrawn}}}
  - {id: told_of_withdrawal, request: withdraw, said: withdrawn}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '6079', birth_date: 1958-09-16}}
  withdraw:
    - call: list_activity
    - ask: Which merchant is it with?
    - confirm: That is $79.25 at Sunny Flowers. Shall I withdraw the dispute?
    - {call: withdraw_dispute, with: {charge_id: ch_flowers}}
    - say: The dispute is withdrawn.
