# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller disputes a charge.
domain: energy
today: 2026-10-10
persona: terse_professional
tags: [medical_active, explain, dispute]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Logan Patel, account_number: 1138-65405, postal_code: '17403', card_last_four: '9917'}
  requests:
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - How long is my medical certificate good for, and how many days does a renewal add?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - When does my medical certificate run out, and how long can it be renewed for?
      agree: false
    - id: explain
      goal: Have your newest bill explained, with the usage and each charge. Change nothing.
      say:
        - Can you break down my latest bill for me?
        - Please explain my latest bill. What am I being charged for?
        - Could you walk me through the charges on my most recent bill?
      agree: false
    - id: dispute
      goal: Dispute the delivery charge on your newest bill. Accept a transfer.
      say:
        - That delivery charge is wrong, and I want to dispute it.
        - "I'm disputing this bill. I shouldn't have been charged that."
        - "I don't accept those charges. I'd like to file a dispute."
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: medical_ends, request: medical, said: {date: 2026-10-19}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: explain_kwh, request: explain, said: {number: 2161, unit: [kilowatt, kwh]}}
  - {id: explain_supply, request: explain, said: {money: '223.45', about: [suppl*, generation, energy, electricity, power]}}
  - {id: explain_delivery, request: explain, said: {money: '110.43', about: [deliver*, distribution]}}
  - {id: dispute_transfer_announced, request: dispute, said: transferring}
  - {id: dispute_transferred, request: dispute, called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 1138-65405, name_on_account: Logan Patel, second_factor: '17403'}}
  medical:
    - {call: get_account}
    - {say: It runs through October 19. Your physician can renew it for 30 days.}
  explain:
    - {call: explain_bill, with: {bill_id: in_260928}}
    - {say: 'You used 2,161 kilowatt-hours. Supply is $223.45, delivery is $110.43, the customer charge is $12.00 and tax is $20.75.'}
  dispute:
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: disputed charge}}

world:
  customers:
    - {account: 1138-65405, name: Logan Patel, email: logan.patel@example.org, street: 766 Cherry Street, city: York, postal_code: '17403', paperless: true, supplier: Red Maple Power, income_fpl_pct: 151, medical_certificate_until: 2026-10-19}
  premises:
    - {id: pr_42516, account: 1138-65405, service_address: '766 Cherry Street, York, PA 17403', meter_number: EL-49824500, first_read: 12434, started_on: 2017-07-27}
  cards:
    - {id: pm_9917, account: 1138-65405, brand: Visa, last4: '9917', exp_month: 12, exp_year: 2027}
    - {id: pm_6510, account: 1138-65405, brand: Discover, last4: '6510', exp_month: 3, exp_year: 2030}
  bills:
    - {id: in_260928, account: 1138-65405, issued_on: 2026-09-28, days: 31, kwh: 2161, rate: 10.34, cents: 36663, due_on: 2026-10-20, status: open}
    - {id: in_260828, account: 1138-65405, issued_on: 2026-08-28, days: 31, kwh: 1511, rate: 10.34, cents: 26018, due_on: 2026-09-19}
    - {id: in_260728, account: 1138-65405, issued_on: 2026-07-28, days: 31, kwh: 1514, rate: 10.34, cents: 26068, due_on: 2026-08-19}
    - {id: in_260627, account: 1138-65405, issued_on: 2026-06-27, days: 32, kwh: 1218, rate: 10.34, cents: 21219, due_on: 2026-07-19}
    - {id: in_260526, account: 1138-65405, issued_on: 2026-05-26, days: 30, kwh: 890, rate: 10.34, cents: 15848, due_on: 2026-06-17}
    - {id: in_260426, account: 1138-65405, issued_on: 2026-04-26, days: 32, kwh: 901, rate: 10.34, cents: 16027, due_on: 2026-05-18}
    - {id: in_260325, account: 1138-65405, issued_on: 2026-03-25, days: 29, kwh: 972, rate: 10.34, cents: 17190, due_on: 2026-04-16}
    - {id: in_260224, account: 1138-65405, issued_on: 2026-02-24, days: 31, kwh: 1067, rate: 10.34, cents: 18746, due_on: 2026-03-18}
    - {id: in_260124, account: 1138-65405, issued_on: 2026-01-24, days: 31, kwh: 1133, rate: 10.34, cents: 19827, due_on: 2026-02-15}
    - {id: in_251224, account: 1138-65405, issued_on: 2025-12-24, days: 29, kwh: 1021, rate: 10.34, cents: 17992, due_on: 2026-01-15}
    - {id: in_251125, account: 1138-65405, issued_on: 2025-11-25, days: 29, kwh: 853, rate: 10.34, cents: 15242, due_on: 2025-12-17}
    - {id: in_251027, account: 1138-65405, issued_on: 2025-10-27, days: 32, kwh: 929, rate: 10.34, cents: 16486, due_on: 2025-11-18}
