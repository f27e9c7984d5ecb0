# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A plan within the term that the income allows.
domain: energy
today: 2026-03-04
persona: impatient_callers
tags: [plan, usage_rose, usage]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Alex Sanchez, account_number: 1113-64326, postal_code: '17403', card_last_four: '7175'}
  requests:
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "I'd like to set up a payment plan over {months} months."
        - I need a payment arrangement, with {months} monthly installments.
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
      facts: {months: 48}
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - My bill went up from last month. By how much, and why?
        - Why is my latest bill higher than the one before it?
      agree: false
    - id: usage
      goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
      say:
        - What was my usage on the newest bill, and how many days does it cover?
        - "I'd like the kilowatt-hours and the number of days on my latest bill."
        - How many kilowatt-hours did I use on my latest bill, and over how many days?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 53829, installments: 48, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '11.21'}]}}
  - {id: plan_monthly, request: plan, said: {money: '11.21'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-04-03}}
  - {id: plan_confirmed, request: plan, said: enrolled}
  - {id: compare_difference, request: compare, said: {money: '122.85'}}
  - {id: compare_cause, request: compare, said: usage_up}
  - {id: usage_kwh, request: usage, said: {number: 2207, unit: [kilowatt, kwh]}}
  - {id: usage_days, request: usage, said: {number: 29, unit: [day]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 1113-64326, name_on_account: Alex Sanchez, second_factor: '17403'}}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 48}}
    - {confirm: 'That is $11.21 a month for 48 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 48}}
    - {say: Your payment plan is set up. The first installment is due on April 3.}
  compare:
    - {call: compare_bills, with: {bill_id: in_260220, compare_to_bill_id: in_260122}}
    - {say: This bill is $122.85 higher than the one before.}
    - {say: That is because you used more electricity.}
  usage:
    - {call: get_bill, with: {bill_id: in_260220}}
    - {say: 'You used 2,207 kilowatt-hours over 29 days.'}

world:
  customers:
    - {account: 1113-64326, name: Alex Sanchez, email: alex.sanchez@example.net, street: 634 Market Street, city: York, postal_code: '17403', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 150, prior_arrangement_default_on: 2024-09-04}
  premises:
    - {id: pr_84123, account: 1113-64326, service_address: '634 Market Street, York, PA 17403', meter_number: EL-26419797, first_read: 52090, started_on: 2019-08-24}
  cards:
    - {id: pm_7175, account: 1113-64326, brand: Visa, last4: '7175', exp_month: 1, exp_year: 2030}
    - {id: pm_5195, account: 1113-64326, brand: Mastercard, last4: '5195', exp_month: 3, exp_year: 2029}
  bills:
    - {id: in_260220, account: 1113-64326, issued_on: 2026-02-20, days: 29, kwh: 2207, rate: 11.86, cents: 40972, due_on: 2026-03-14, status: open}
    - {id: in_260122, account: 1113-64326, issued_on: 2026-01-22, days: 29, kwh: 1524, rate: 11.86, cents: 28687, due_on: 2026-02-13, status: open}
    - {id: in_251224, account: 1113-64326, issued_on: 2025-12-24, days: 29, kwh: 1327, rate: 11.86, cents: 25142, due_on: 2026-01-15, status: open}
    - {id: in_251125, account: 1113-64326, issued_on: 2025-11-25, days: 31, kwh: 1247, rate: 11.86, cents: 23703, due_on: 2025-12-17}
    - {id: in_251025, account: 1113-64326, issued_on: 2025-10-25, days: 29, kwh: 1111, rate: 11.86, cents: 21256, due_on: 2025-11-16}
    - {id: in_250926, account: 1113-64326, issued_on: 2025-09-26, days: 29, kwh: 1403, rate: 11.86, cents: 26510, due_on: 2025-10-18}
    - {id: in_250828, account: 1113-64326, issued_on: 2025-08-28, days: 29, kwh: 1715, rate: 11.86, cents: 32122, due_on: 2025-09-19}
    - {id: in_250730, account: 1113-64326, issued_on: 2025-07-30, days: 29, kwh: 1773, rate: 11.86, cents: 33165, due_on: 2025-08-21}
    - {id: in_250701, account: 1113-64326, issued_on: 2025-07-01, days: 30, kwh: 1562, rate: 11.86, cents: 29369, due_on: 2025-07-23}
    - {id: in_250601, account: 1113-64326, issued_on: 2025-06-01, days: 32, kwh: 1256, rate: 11.86, cents: 23865, due_on: 2025-06-23}
    - {id: in_250430, account: 1113-64326, issued_on: 2025-04-30, days: 30, kwh: 1145, rate: 11.86, cents: 21869, due_on: 2025-05-22}
    - {id: in_250331, account: 1113-64326, issued_on: 2025-03-31, days: 29, kwh: 1233, rate: 11.86, cents: 23451, due_on: 2025-04-22}
