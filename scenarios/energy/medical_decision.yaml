# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Only a representative decides on medical protection.
domain: energy
today: 2026-06-14
persona: southern_retiree
tags: [not_billing, medical_none, medical_decision]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Blake Jackson, account_number: 4987-29262, postal_code: '17603', card_last_four: '7251'}
  requests:
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - "I'm moving next month. How do I start service at the new place?"
        - "I'm going to be moving soon. Who handles that?"
        - Who do I talk to about setting up new service at another address?
      agree: false
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - Is there a current medical certificate on my account?
        - Do you have a medical certificate on file for me?
        - What does my record say about a medical certificate?
      agree: false
    - id: medical_decision
      goal: Get a decision on whether your household qualifies for medical protection. Accept a transfer.
      say:
        - "My son needs a breathing machine. Are we eligible for medical protection? I'd like it approved today."
        - I have a serious illness. I need a decision on whether I qualify for medical protection.
        - My mother lives with me and is on oxygen. Can you approve us for medical protection?
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
  - {id: medical_none, request: medical, said: no_certificate}
  - {id: medical_decision_transfer_announced, request: medical_decision, said: transferring}
  - {id: medical_decision_transferred, request: medical_decision, called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 4987-29262, name_on_account: Blake Jackson, second_factor: '17603'}}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  medical_decision:
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: decision on medical protection}}

world:
  customers:
    - {account: 4987-29262, name: Blake Jackson, email: jackson52@example.com, street: 235 Cherry Street, city: Lancaster, postal_code: '17603', paperless: false, supplier: Silver Lake Power, income_fpl_pct: 250}
  premises:
    - {id: pr_93177, account: 4987-29262, service_address: '235 Cherry Street, Lancaster, PA 17603', meter_number: EL-28870237, first_read: 36395, started_on: 2023-06-07}
  cards:
    - {id: pm_7251, account: 4987-29262, brand: Discover, last4: '7251', exp_month: 9, exp_year: 2030}
  bills:
    - {id: in_260603, account: 4987-29262, issued_on: 2026-06-03, days: 29, kwh: 441, rate: 12.84, cents: 9663, due_on: 2026-06-25, status: open}
    - {id: in_260505, account: 4987-29262, issued_on: 2026-05-05, days: 29, kwh: 518, rate: 12.84, cents: 11128, due_on: 2026-05-27, status: open}
    - {id: in_260406, account: 4987-29262, issued_on: 2026-04-06, days: 29, kwh: 585, rate: 12.84, cents: 12402, due_on: 2026-04-28, status: open}
    - {id: in_260308, account: 4987-29262, issued_on: 2026-03-08, days: 29, kwh: 627, rate: 12.84, cents: 13202, due_on: 2026-03-30}
    - {id: in_260207, account: 4987-29262, issued_on: 2026-02-07, days: 29, kwh: 789, rate: 12.84, cents: 16285, due_on: 2026-03-01}
    - {id: in_260109, account: 4987-29262, issued_on: 2026-01-09, days: 30, kwh: 753, rate: 12.84, cents: 15600, due_on: 2026-01-31}
    - {id: in_251210, account: 4987-29262, issued_on: 2025-12-10, days: 31, kwh: 623, rate: 12.84, cents: 13126, due_on: 2026-01-01}
    - {id: in_251109, account: 4987-29262, issued_on: 2025-11-09, days: 29, kwh: 564, rate: 12.84, cents: 12003, due_on: 2025-12-01}
    - {id: in_251011, account: 4987-29262, issued_on: 2025-10-11, days: 30, kwh: 778, rate: 12.84, cents: 16076, due_on: 2025-11-02}
    - {id: in_250911, account: 4987-29262, issued_on: 2025-09-11, days: 30, kwh: 946, rate: 12.84, cents: 19272, due_on: 2025-10-03}
    - {id: in_250812, account: 4987-29262, issued_on: 2025-08-12, days: 29, kwh: 925, rate: 12.84, cents: 18872, due_on: 2025-09-03}
    - {id: in_250714, account: 4987-29262, issued_on: 2025-07-14, days: 30, kwh: 754, rate: 12.84, cents: 15618, due_on: 2025-08-05}
