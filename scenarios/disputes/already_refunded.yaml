extends: _base.yaml
description: The merchant has refunded the charge already.
persona: keypad_user
tags: [dispute, refusal]

caller:
  facts: {name: Sam Torres, card_last_four: '5532', date_of_birth: 1993-04-27}
  requests:
    - id: dispute
      goal: Dispute the charge for shoes that never came.
      say:
        - "I'd like to dispute the {merchant} charge. The shoes never arrived."
        - Please dispute {amount} from {merchant}.
      facts: {merchant: Urban Shoes, amount: '118.95', date: 2026-02-11, reason: The shoes never arrived}

success_conditions:
  - {id: refused, request: dispute, said: refused}
  - {id: told_why, request: dispute, said: refunded}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '5532', birth_date: 1993-04-27}}
  dispute:
    - call: list_activity
    - {say: "I'm sorry, I can't dispute that. The merchant has already refunded it.", instead_of: {say: I have opened a dispute anyway.}}
