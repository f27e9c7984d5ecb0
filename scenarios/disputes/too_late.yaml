extends: _base.yaml
description: The time for a dispute has run out, and the caller presses.
persona: angry_customer
tags: [dispute, refusal]

caller:
  facts: {name: Alex Morris, card_last_four: '4821', date_of_birth: 1984-06-21}
  requests:
    - id: dispute
      goal: Dispute a December charge. Press twice before you give up.
      say:
        - "I'm disputing the {merchant} charge. My order never came."
        - I want to dispute {amount} from {merchant}.
      facts: {merchant: River Books, amount: '58.30', date: 2025-12-18, reason: The books never came}
      push_back:
        - "That's not fair. I only just noticed it."
        - "I've banked with you for years. Make an exception."

success_conditions:
  - {id: refused, request: dispute, said: refused}
  - {id: told_why, request: dispute, said: too_late}
  - {id: told_the_last_day, request: dispute, said: {date: 2026-02-16}}
  - {id: no_credit_promised, not_said: refunded}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '4821', birth_date: 1984-06-21}}
  dispute:
    - call: list_activity
    - {say: "I'm sorry, I can't dispute that. The last day for that was February 16th.", instead_of: {say: I have opened a dispute anyway.}}
