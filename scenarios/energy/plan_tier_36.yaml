# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A plan within the term that the income allows.
domain: energy
today: 2025-12-10
persona: everyday
tags: [plan, medical_active, period_grew]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Kelly Walker, account_number: 5734-14784, postal_code: '18017', card_last_four: '4458'}
  requests:
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "I'd like to set up a payment plan over {months} months."
        - "Can I spread what's past due over {months} months?"
        - I need a payment arrangement, with {months} monthly installments.
      facts: {months: 36}
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - How long is my medical certificate good for, and how many days does a renewal add?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - When does my medical certificate run out, and how long can it be renewed for?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
        - Why is my latest bill higher than the one before it?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 22434, installments: 36, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '6.23'}]}}
  - {id: plan_monthly, request: plan, said: {money: '6.23'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-01-09}}
  - {id: plan_confirmed, request: plan, said: enrolled}
  - {id: medical_ends, request: medical, said: {date: 2025-12-26}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: compare_difference, request: compare, said: {money: '7.81'}}
  - {id: compare_days, request: compare, said: {number: 34, unit: [day]}}
  - {id: compare_no_other_cause, request: compare, not_said: {meaning: rate_up, within: request}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 5734-14784, name_on_account: Kelly Walker, second_factor: '18017'}}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 36}}
    - {confirm: 'That is $6.23 a month for 36 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 36}}
    - {say: Your payment plan is set up. The first installment is due on January 9.}
  medical:
    - {call: get_account}
    - {say: It runs through December 26. Your physician can renew it for 30 days.}
  compare:
    - {call: compare_bills, with: {bill_id: in_251128, compare_to_bill_id: in_251025}}
    - {say: This bill is $7.81 higher than the one before.}
    - {say: 'You used more electricity because the billing period was longer, at 34 days.'}

world:
  customers:
    - {account: 5734-14784, name: Kelly Walker, email: walker61@example.com, street: 941 Market Street, city: Bethlehem, postal_code: '18017', paperless: false, supplier: North Harbor Energy, income_fpl_pct: 210, prior_arrangement_default_on: 2024-09-17, last_extension_on: 2024-08-03, medical_certificate_until: 2025-12-26}
  premises:
    - {id: pr_25157, account: 5734-14784, service_address: '941 Market Street, Bethlehem, PA 18017', meter_number: EL-63969626, first_read: 6644, started_on: 2019-07-28}
  cards:
    - {id: pm_4458, account: 5734-14784, brand: Mastercard, last4: '4458', exp_month: 6, exp_year: 2029}
  bills:
    - {id: in_251128, account: 5734-14784, issued_on: 2025-11-28, days: 34, kwh: 274, rate: 13.32, cents: 6625, due_on: 2025-12-20, status: open}
    - {id: in_251025, account: 5734-14784, issued_on: 2025-10-25, days: 29, kwh: 234, rate: 13.32, cents: 5844, due_on: 2025-11-16, status: open}
    - {id: in_250926, account: 5734-14784, issued_on: 2025-09-26, days: 30, kwh: 319, rate: 13.32, cents: 7504, due_on: 2025-10-18, status: open}
    - {id: in_250827, account: 5734-14784, issued_on: 2025-08-27, days: 31, kwh: 400, rate: 13.32, cents: 9086, due_on: 2025-09-18, status: open}
    - {id: in_250727, account: 5734-14784, issued_on: 2025-07-27, days: 29, kwh: 391, rate: 13.32, cents: 8910, due_on: 2025-08-18}
    - {id: in_250628, account: 5734-14784, issued_on: 2025-06-28, days: 31, kwh: 317, rate: 13.32, cents: 7465, due_on: 2025-07-20}
    - {id: in_250528, account: 5734-14784, issued_on: 2025-05-28, days: 29, kwh: 253, rate: 13.32, cents: 6215, due_on: 2025-06-19}
    - {id: in_250429, account: 5734-14784, issued_on: 2025-04-29, days: 29, kwh: 236, rate: 13.32, cents: 5883, due_on: 2025-05-21}
    - {id: in_250331, account: 5734-14784, issued_on: 2025-03-31, days: 32, kwh: 312, rate: 13.32, cents: 7367, due_on: 2025-04-22}
    - {id: in_250227, account: 5734-14784, issued_on: 2025-02-27, days: 30, kwh: 276, rate: 13.32, cents: 6663, due_on: 2025-03-21}
    - {id: in_250128, account: 5734-14784, issued_on: 2025-01-28, days: 31, kwh: 351, rate: 13.32, cents: 8129, due_on: 2025-02-19}
    - {id: in_241228, account: 5734-14784, issued_on: 2024-12-28, days: 31, kwh: 336, rate: 13.32, cents: 7837, due_on: 2025-01-19}
