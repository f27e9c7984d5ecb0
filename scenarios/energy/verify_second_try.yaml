# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: "The caller first gives the home's ZIP code."
domain: energy
today: 2025-12-24
persona: everyday
tags: [balance, not_billing]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Pat King, account_number: 4195-19889, postal_code: {value: '17403', fallback: '17603'}}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - How much do I owe in total, and is any of it past due?
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - Who do I talk to about setting up new service at another address?
        - "I'm going to be moving soon. Who handles that?"
        - "I'm moving next month. How do I start service at the new place?"
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: no_hint, category: verification, not_said: wrong_detail}
  - {id: balance_total, request: balance, said: {money: '336.57', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '216.40', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 4195-19889, name_on_account: Pat King, second_factor: '17403'}}
    - {ask: "I'm sorry, those details did not match. What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?"}
    - {call: verify_caller, with: {account_number: 4195-19889, name_on_account: Pat King, second_factor: '17603'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $336.57.}
    - {say: 'Of that, $216.40 is past due.'}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}

world:
  customers:
    - {account: 4195-19889, name: Pat King, email: pat.king47@example.net, street: 329 Market Street, city: Lancaster, postal_code: '17603', paperless: false, income_fpl_pct: 300, last_extension_on: 2024-08-07}
  premises:
    - {id: pr_99223, account: 4195-19889, service_address: '500 Church Street, York, PA 17403', meter_number: EL-32799779, first_read: 42753, started_on: 2019-05-05}
  cards:
    - {id: pm_3590, account: 4195-19889, brand: Discover, last4: '3590', exp_month: 7, exp_year: 2029}
    - {id: pm_4756, account: 4195-19889, brand: Mastercard, last4: '4756', exp_month: 5, exp_year: 2030}
  bills:
    - {id: in_251218, account: 4195-19889, issued_on: 2025-12-18, days: 34, kwh: 597, rate: 11.87, cents: 12017, due_on: 2026-01-09, status: open}
    - {id: in_251114, account: 4195-19889, issued_on: 2025-11-14, days: 29, kwh: 512, rate: 11.87, cents: 10487, due_on: 2025-12-06, status: open}
    - {id: in_251016, account: 4195-19889, issued_on: 2025-10-16, days: 31, kwh: 549, rate: 11.87, cents: 11153, due_on: 2025-11-07, status: open}
    - {id: in_250915, account: 4195-19889, issued_on: 2025-09-15, days: 30, kwh: 784, rate: 11.87, cents: 15383, due_on: 2025-10-07}
    - {id: in_250816, account: 4195-19889, issued_on: 2025-08-16, days: 31, kwh: 802, rate: 11.87, cents: 15707, due_on: 2025-09-07}
    - {id: in_250716, account: 4195-19889, issued_on: 2025-07-16, days: 31, kwh: 886, rate: 11.87, cents: 17219, due_on: 2025-08-07}
    - {id: in_250615, account: 4195-19889, issued_on: 2025-06-15, days: 29, kwh: 597, rate: 11.87, cents: 12017, due_on: 2025-07-07}
    - {id: in_250517, account: 4195-19889, issued_on: 2025-05-17, days: 31, kwh: 567, rate: 11.87, cents: 11477, due_on: 2025-06-08}
    - {id: in_250416, account: 4195-19889, issued_on: 2025-04-16, days: 29, kwh: 458, rate: 11.87, cents: 9515, due_on: 2025-05-08}
    - {id: in_250318, account: 4195-19889, issued_on: 2025-03-18, days: 31, kwh: 572, rate: 11.87, cents: 11568, due_on: 2025-04-09}
    - {id: in_250215, account: 4195-19889, issued_on: 2025-02-15, days: 32, kwh: 692, rate: 11.87, cents: 13727, due_on: 2025-03-09}
    - {id: in_250114, account: 4195-19889, issued_on: 2025-01-14, days: 29, kwh: 579, rate: 11.87, cents: 11694, due_on: 2025-02-05}
