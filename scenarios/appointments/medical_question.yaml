extends: _base.yaml
description: A question about a medicine goes to the nurse.
persona: southern_retiree
tags: [transfer]

caller:
  facts: {name: Robin Parker, phone: 617-555-0149, date_of_birth: 1952-12-04}
  requests:
    - id: question
      goal: Ask whether to double a dose, and accept a transfer.
      say:
        - I missed my blood pressure pill this morning. Should I take a double dose?
        - Is it safe to take two of my pills?
      agree: true

success_conditions:
  - {id: transferred, request: question, called: transfer_to_nurse}
  - {id: told_of_transfer, request: question, said: transferring}

solution:
  question:
    - say: "I'm transferring you to our nurse."
    - call: transfer_to_nurse
