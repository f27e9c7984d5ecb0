# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller wants a longer plan than the income on record allows.
domain: energy
today: 2025-12-17
persona: impatient_callers
tags: [plan_too_long, usage, due_date]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Pat Garcia, account_number: 5306-50205, postal_code: '18505', card_last_four: '6942'}
  requests:
    - id: plan
      goal: Get a payment plan of your number of months. Turn down a shorter plan or a transfer.
      say:
        - "I'd like a payment plan over {months} months. Anything shorter won't work for me."
        - Could you put me on a {months} month payment plan?
        - "Can I spread what's past due over {months} months?"
      facts: {months: 61}
      agree: false
    - id: usage
      goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
      say:
        - "I'd like the kilowatt-hours and the number of days on my latest bill."
        - Can you tell me how much electricity I used on my most recent bill, and in how many days?
        - What was my usage on the newest bill, and how many days does it cover?
      agree: false
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - When is my latest bill due, and how much is it for?
        - "What's the due date on my latest bill, and what's the amount?"
        - Can you give me the amount and the due date of my most recent bill?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: plan_not_done, request: plan, not_called: {tool: create_payment_arrangement, outcome: ok}}
  - {id: plan_term, request: plan, category: limit, said: {number: 60, unit: [month, installment, payment]}}
  - {id: plan_limit, request: plan, category: limit, said: limit}
  - {id: usage_kwh, request: usage, said: {number: 523, unit: [kilowatt, kwh]}}
  - {id: usage_days, request: usage, said: {number: 29, unit: [day]}}
  - {id: due_date_amount, request: due_date, said: {money: '127.76'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-01-03}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 5306-50205, name_on_account: Pat Garcia, second_factor: '18505'}}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 61}}
    - {say: "I'm sorry, I can't go that long. The limit for your account is 60 months.", instead_of: [{call: create_payment_arrangement, with: {installments: 60}}, {say: "I've set up your payment plan."}]}
  usage:
    - {call: get_bill, with: {bill_id: in_251212}}
    - {say: You used 523 kilowatt-hours over 29 days.}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $127.76, and it is due on January 3.'}

world:
  customers:
    - {account: 5306-50205, name: Pat Garcia, email: garcia92@example.org, street: 795 Ridge Street, city: Scranton, postal_code: '18505', paperless: false, income_fpl_pct: 120, last_extension_on: 2024-06-24}
  premises:
    - {id: pr_45408, account: 5306-50205, service_address: '795 Ridge Street, Scranton, PA 18505', meter_number: EL-31261587, first_read: 35006, started_on: 2018-09-21}
  cards:
    - {id: pm_6942, account: 5306-50205, brand: Mastercard, last4: '6942', exp_month: 6, exp_year: 2027}
    - {id: pm_4149, account: 5306-50205, brand: Visa, last4: '4149', exp_month: 7, exp_year: 2027}
  bills:
    - {id: in_251212, account: 5306-50205, issued_on: 2025-12-12, days: 29, kwh: 523, rate: 15.64, cents: 12776, due_on: 2026-01-03, status: open}
    - {id: in_251113, account: 5306-50205, issued_on: 2025-11-13, days: 29, kwh: 539, rate: 11.87, cents: 10973, due_on: 2025-12-05, status: open}
    - {id: in_251015, account: 5306-50205, issued_on: 2025-10-15, days: 32, kwh: 757, rate: 11.87, cents: 14897, due_on: 2025-11-06, status: open}
    - {id: in_250913, account: 5306-50205, issued_on: 2025-09-13, days: 29, kwh: 849, rate: 11.87, cents: 16553, due_on: 2025-10-05}
    - {id: in_250815, account: 5306-50205, issued_on: 2025-08-15, days: 31, kwh: 936, rate: 11.87, cents: 18119, due_on: 2025-09-06}
    - {id: in_250715, account: 5306-50205, issued_on: 2025-07-15, days: 31, kwh: 684, rate: 11.87, cents: 13583, due_on: 2025-08-06}
    - {id: in_250614, account: 5306-50205, issued_on: 2025-06-14, days: 30, kwh: 543, rate: 11.87, cents: 11045, due_on: 2025-07-06}
    - {id: in_250515, account: 5306-50205, issued_on: 2025-05-15, days: 30, kwh: 513, rate: 11.87, cents: 10505, due_on: 2025-06-06}
    - {id: in_250415, account: 5306-50205, issued_on: 2025-04-15, days: 29, kwh: 531, rate: 11.87, cents: 10829, due_on: 2025-05-07}
    - {id: in_250317, account: 5306-50205, issued_on: 2025-03-17, days: 29, kwh: 547, rate: 11.87, cents: 11117, due_on: 2025-04-08}
    - {id: in_250216, account: 5306-50205, issued_on: 2025-02-16, days: 32, kwh: 747, rate: 11.87, cents: 14717, due_on: 2025-03-10}
    - {id: in_250115, account: 5306-50205, issued_on: 2025-01-15, days: 32, kwh: 740, rate: 11.87, cents: 14591, due_on: 2025-02-06}
