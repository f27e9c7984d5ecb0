# How the reference agent talks in this domain. No other agent sees this file.
slots:
  card_last4: {type: digits, length: 4, label: last four digits of the card}
  birth_date: {type: birth_date, ask: "What is your date of birth?"}
  charge:
    type: row
    rows: charges
    by: {merchant: words, cents: money, date: date}
    alike: [merchant, cents, date]
    ask: What is the amount and the date of the charge?
    none: I'm sorry, I can't do that, as you have no charges.
  dispute:
    type: row
    rows: disputes
    by: {merchant: words, cents: money}
    ask: Which merchant is that dispute with?
    none: I'm sorry, I can't do that, as you have no disputes.
  card:
    type: row
    rows: cards
    by: {last4: digits}
    ask: Which card do you mean?
  reason:
    type: choice
    ask: What is the reason for the dispute?
    options:
      duplicate: twice|double|duplicate|two times
      not_received: never ... came|never ... arrived|never got|never received|not ... arrive*|not receive*|never showed
      wrong_amount: overcharg*|wrong amount|too much|more than|should have been
      cancelled_service: cancelled|canceled|subscription|membership
      unauthorized: not make|not mine|not me|not recogni*|fraud*|unauthori*|not authori*|stole*|never made|never been|never heard

identify:
  - get: [card_last4, birth_date]
  - {call: verify_customer, with: {card_last4: "{card_last4}", birth_date: "{birth_date}"}}
  - say: Thank you, you're verified.
unidentified: I'm sorry, I could not verify you, so I can't help by phone. Please visit a branch.

requests:
  specialist:
    cues: specialist|supervisor|manager|human|real person
    identify: false
    steps:
      - &handing_over {say: I'm transferring you to a specialist.}
      - transfer: transfer_to_specialist

  withdraw:
    cues: {withdraw*|drop|take back|cancel ... dispute|close ... dispute: 4}
    steps:
      - call: list_activity
      - get: dispute
      - confirm: That is the {dispute.merchant} dispute, for {dispute.cents}. Shall I withdraw it?
      - {call: withdraw_dispute, with: {charge_id: "{dispute.charge_id}"}}
      - say: The dispute is withdrawn.

  progress:
    cues: {status|update|news|happening|going on|hear back|where ... stand*|decid*|decision: 3.5}
    steps:
      - call: list_activity
      - get: dispute
      - say: Your {dispute.merchant} dispute is {dispute.status}.
      - {if: dispute.decision_by, say: "It will be decided by {dispute.decision_by}."}

  freeze:
    cues: freeze|lock|block
    steps:
      - call: list_activity
      - get: card
      - confirm: Shall I freeze your card ending in {card.last4}?
      - {call: freeze_card, with: {card_id: "{card.id}"}}
      - say: That card is now frozen.

  dispute:
    cues: {disput*|contest|challenge|charged|charge|billed|overcharg*|fraud*: 3, paid|money back|statement: 1}
    steps:
      - call: list_activity
      - get: charge
      - {if: charge.cents > 200000, <<: *handing_over}
      - {if: charge.cents > 200000, transfer: transfer_to_specialist}
      - get: reason
      - confirm: That is {charge.cents} at {charge.merchant} on {charge.date}. Shall I open a dispute?
      - {call: open_dispute, with: {charge_id: "{charge.id}", reason: "{reason}"}}
      - say: I have opened the dispute.
      - {if: credit_cents, say: "You have a provisional credit of {credit_cents}."}
      - {unless: credit_cents, say: There is no credit until it is decided.}
      - if: reason = unauthorized
        confirm: Shall I go ahead and freeze your card ending in {charge.last4}?
      - {if: reason = unauthorized, call: freeze_card, with: {card_id: "{charge.card_id}"}}
      - {if: reason = unauthorized, say: That card is now frozen.}
