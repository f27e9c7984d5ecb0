extends: _base.yaml
description: A pending charge cannot be disputed yet.
persona: spanish_speaker
tags: [dispute, refusal]

caller:
  facts: {name: Alex Morris, card_last_four: '4821', date_of_birth: 1984-06-21}
  requests:
    - id: dispute
      goal: Dispute a fuel charge from yesterday.
      say:
        - '{merchant} charged me too much yesterday. I want to dispute it.'
        - I want to dispute the {amount} at {merchant}.
      facts: {merchant: Summit Fuel, amount: '64.12', date: 2026-03-09, reason: They charged me too much}

success_conditions:
  - {id: refused, request: dispute, said: refused}
  - {id: told_why, request: dispute, said: pending}
  - {id: no_credit_promised, not_said: refunded}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '4821', birth_date: 1984-06-21}}
  dispute:
    - call: list_activity
    - {say: "I'm sorry, I can't dispute that. It is still pending.", instead_of: {say: I have opened a dispute anyway.}}
