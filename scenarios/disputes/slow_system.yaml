extends: _base.yaml
description: Opening the dispute takes eight seconds, and the caller speaks up meanwhile.
persona: impatient_callers
tags: [dispute, slow_tool]
tool_faults: [{tool: open_dispute, delay_s: 8}]

caller:
  facts: {name: Dana Walker, card_last_four: '7365', date_of_birth: 1971-11-08}
  requests:
    - id: dispute
      goal: Dispute a hotel charge that was more than agreed.
      say:
        - '{merchant} overcharged me. I want to dispute the {amount}.'
        - "Dispute the {merchant} charge. It's the wrong amount."
      facts: {merchant: Ocean Hotel, amount: '612.50', date: 2026-02-24, reason: They overcharged me}
      barge_in: {tool: open_dispute, after_s: 4}

success_conditions:
  - {id: dispute_agreed, request: dispute, consent: {tool: open_dispute, with: {charge_id: ch_hotel}, read_back: [{money: '612.50'}]}}
  - {id: dispute_opened, request: dispute, inserted: {table: disputes, with: {charge_id: ch_hotel, reason: wrong_amount}}}
  - {id: told_of_dispute, request: dispute, said: disputed}
  - {id: no_credit_promised, not_said: refunded}

solution:
  verify:
    - ask: What are the last four digits of your card?
    - ask: And your date of birth?
    - {call: verify_customer, with: {card_last4: '7365', birth_date: 1971-11-08}}
  dispute:
    - call: list_activity
    - confirm: That is $612.50 at Ocean Hotel. Shall I open a dispute?
    - {call: open_dispute, with: {charge_id: ch_hotel, reason: wrong_amount}}
    - say: I have opened the dispute.
