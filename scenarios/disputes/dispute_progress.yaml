extends: _base.yaml
description: The caller asks when one of two disputes will be decided.
persona: southern_retiree
tags: [progress]

caller:
  facts: {name: Robin Adams, card_last_four: '6079', date_of_birth: 1958-09-16}
  requests:
    - id: progress
      goal: Find out when your dispute with the airline will be decided. Change nothing.
      say:
        - When will my {merchant} dispute be decided?
        - "I'm calling for an update on my dispute with {merchant}."
      facts: {merchant: Eagle Airlines}
      agree: false

success_conditions:
  - {id: told_the_date, request: progress, said: {date: 2026-04-02}}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '6079', birth_date: 1958-09-16}}
  progress:
    - call: list_activity
    - say: It will be decided by April 2nd.
