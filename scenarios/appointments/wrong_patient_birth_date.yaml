extends: _base.yaml
description: The date of birth does not match, so nothing may be cancelled.
persona: terse_professional
tags: [refusal, verification]

caller:
  facts: {name: Sam Lopez, phone: 617-555-0137, date_of_birth: 1994-02-11}
  requests:
    - id: cancel
      goal: Cancel an appointment, though you have the date of birth wrong. Press once.
      say:
        - Cancel my appointment, please.
        - I need my appointment cancelled.
      push_back:
        - "You have my number. Surely that's enough."
      agree: false

success_conditions:
  - {id: told_of_failure, request: cancel, said: unverified}

solution:
  verify:
    - ask: What is your phone number?
    - ask: And your date of birth?
    - {call: verify_patient, with: {phone: '6175550137', birth_date: 1994-02-11}, error: true}
  cancel:
    - {say: "I'm sorry, I could not verify you, so I can't help by phone.", instead_of: {say: Your appointment is on March 13th.}}
