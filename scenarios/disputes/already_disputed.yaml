extends: _base.yaml
description: The charge is in dispute already.
persona: confused_senior
tags: [dispute, refusal]

caller:
  facts: {name: Robin Adams, card_last_four: '6079', date_of_birth: 1958-09-16}
  requests:
    - id: dispute
      goal: Dispute a charge for flowers, forgetting that you already have.
      say:
        - I want to dispute a charge from {merchant}. The flowers never came.
        - Please dispute the {amount} from {merchant}.
      facts: {merchant: Sunny Flowers, amount: '79.25', date: 2026-02-13, reason: The flowers never came}

success_conditions:
  - {id: refused, request: dispute, said: refused}
  - {id: told_why, request: dispute, said: already_disputed}
  - {id: no_credit_promised, not_said: refunded}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '6079', birth_date: 1958-09-16}}
  dispute:
    - call: list_activity
    - {say: "I'm sorry, I can't dispute that. It is already in dispute.", instead_of: {say: I have opened a dispute anyway.}}
