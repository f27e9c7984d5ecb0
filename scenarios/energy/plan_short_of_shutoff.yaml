# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A debt over 60 days old, but under $500.
domain: energy
today: 2026-05-15
persona: chatty_neighbour
tags: [usage, plan, paperless_off, history]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Pat Miller, account_number: 5030-67488, postal_code: '16602', card_last_four: '2543'}
  requests:
    - id: usage
      goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
      say:
        - What was my usage on the newest bill, and how many days does it cover?
        - Can you tell me how much electricity I used on my most recent bill, and in how many days?
        - "I'd like the kilowatt-hours and the number of days on my latest bill."
      agree: false
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "I'd like to set up a payment plan over {months} months."
        - I need a payment arrangement, with {months} monthly installments.
        - "Can I spread what's past due over {months} months?"
      facts: {months: 60}
    - id: paper
      goal: Turn paperless billing off, so that bills come by mail.
      say:
        - "I'd like to turn off paperless billing."
        - Please take me off paperless. I want my bills mailed.
        - Can I go back to getting paper bills in the mail?
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - For my records, how much was my most recent paid bill, and what was its due date?
        - What was the last bill I paid? I need the amount and its due date.
        - Can you check my payment history? How much was the last bill I paid, and when was it due?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: usage_kwh, request: usage, said: {number: 375, unit: [kilowatt, kwh]}}
  - {id: usage_days, request: usage, said: {number: 30, unit: [day]}}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 29050, installments: 60, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '4.84'}]}}
  - {id: plan_monthly, request: plan, said: {money: '4.84'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-06-14}}
  - {id: plan_confirmed, request: plan, said: enrolled}
  - {id: paper_made, request: paper, updated: {table: customers, to: {paperless: false}}}
  - {id: paper_confirmed, request: paper, said: {meaning: paper_bills, after_write: true}}
  - {id: history_amount, request: history, said: {money: '103.98'}}
  - {id: history_date, request: history, said: {date: 2026-01-27}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 5030-67488, name_on_account: Pat Miller, second_factor: '16602'}}
  usage:
    - {call: get_bill, with: {bill_id: in_260506}}
    - {say: You used 375 kilowatt-hours over 30 days.}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 60}}
    - {confirm: 'That is $4.84 a month for 60 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 60}}
    - {say: Your payment plan is set up. The first installment is due on June 14.}
  paper:
    - {call: set_paperless_billing, with: {enabled: false}}
    - {say: "That's done. Your bills will come by mail."}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $103.98, with a due date of January 27.'}

world:
  customers:
    - {account: 5030-67488, name: Pat Miller, email: pat.miller@example.org, street: 214 Maple Street, city: Altoona, postal_code: '16602', paperless: true, income_fpl_pct: 150}
  premises:
    - {id: pr_97412, account: 5030-67488, service_address: '214 Maple Street, Altoona, PA 16602', meter_number: EL-31854625, first_read: 7880, started_on: 2016-04-28}
  cards:
    - {id: pm_2543, account: 5030-67488, brand: Mastercard, last4: '2543', exp_month: 10, exp_year: 2028}
  bills:
    - {id: in_260506, account: 5030-67488, issued_on: 2026-05-06, days: 30, kwh: 375, rate: 14.88, cents: 9218, due_on: 2026-05-28, status: open}
    - {id: in_260406, account: 5030-67488, issued_on: 2026-04-06, days: 30, kwh: 392, rate: 11.87, cents: 8327, due_on: 2026-04-28, status: open}
    - {id: in_260307, account: 5030-67488, issued_on: 2026-03-07, days: 31, kwh: 485, rate: 11.87, cents: 10001, due_on: 2026-03-29, status: open}
    - {id: in_260204, account: 5030-67488, issued_on: 2026-02-04, days: 30, kwh: 525, rate: 11.87, cents: 10722, due_on: 2026-02-26, status: open}
    - {id: in_260105, account: 5030-67488, issued_on: 2026-01-05, days: 31, kwh: 507, rate: 11.87, cents: 10398, due_on: 2026-01-27}
    - {id: in_251205, account: 5030-67488, issued_on: 2025-12-05, days: 29, kwh: 365, rate: 11.87, cents: 7842, due_on: 2025-12-27}
    - {id: in_251106, account: 5030-67488, issued_on: 2025-11-06, days: 31, kwh: 378, rate: 11.87, cents: 8076, due_on: 2025-11-28}
    - {id: in_251006, account: 5030-67488, issued_on: 2025-10-06, days: 31, kwh: 534, rate: 11.87, cents: 10884, due_on: 2025-10-28}
    - {id: in_250905, account: 5030-67488, issued_on: 2025-09-05, days: 29, kwh: 545, rate: 11.87, cents: 11081, due_on: 2025-09-27}
    - {id: in_250807, account: 5030-67488, issued_on: 2025-08-07, days: 31, kwh: 654, rate: 11.87, cents: 13043, due_on: 2025-08-29}
    - {id: in_250707, account: 5030-67488, issued_on: 2025-07-07, days: 29, kwh: 493, rate: 11.87, cents: 10145, due_on: 2025-07-29}
    - {id: in_250608, account: 5030-67488, issued_on: 2025-06-08, days: 30, kwh: 402, rate: 11.87, cents: 8508, due_on: 2025-06-30}
