# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller takes the longest plan.
domain: energy
today: 2026-07-18
persona: everyday
tags: [balance, plan_longest, medical_none, history]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Blake Martin, account_number: 6702-82370, postal_code: '19601', card_last_four: '7829'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - How much do I owe in total, and is any of it past due?
        - What do I owe altogether right now? Is anything overdue?
        - "Can you tell me my balance, and whether I'm behind on anything?"
      agree: false
    - id: plan
      goal: Put your past-due amount on the longest payment plan that you can get.
      say:
        - I need a payment arrangement. Sign me up for the maximum number of months.
        - "Can you put what's past due on the longest payment plan available?"
        - Please set up a payment plan with as many months as you can give me.
      facts: {months: {value: the longest I can get, kind: text, asked_as: [how long, term]}}
      agree: true
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - Do you have a medical certificate on file for me?
        - Can you check if my account shows a medical certificate, and until when?
        - What does my record say about a medical certificate?
      agree: false
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - "I'm checking my past payments. What was the amount and due date of the last bill I paid?"
        - For my records, how much was my most recent paid bill, and what was its due date?
        - What was the last bill I paid? I need the amount and its due date.
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: balance_total, request: balance, said: {money: '426.74', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '265.79', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: plan_term, request: plan, said: {number: 6, unit: [month, installment, payment]}}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 26579, installments: 6, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '44.29'}]}}
  - {id: plan_monthly, request: plan, said: {money: '44.29'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-08-17}}
  - {id: plan_confirmed, request: plan, said: enrolled}
  - {id: medical_none, request: medical, said: no_certificate}
  - {id: history_amount, request: history, said: {money: '143.29'}}
  - {id: history_date, request: history, said: {date: 2026-04-27}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 6702-82370, name_on_account: Blake Martin, second_factor: '19601'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $426.74.}
    - {say: 'Of that, $265.79 is past due.'}
  plan:
    - {call: get_account}
    - {call: quote_payment_arrangement, with: {installments: 6}}
    - {confirm: 'That is $44.29 a month for 6 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 6}}
    - {say: Your payment plan is set up. The first installment is due on August 17.}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $143.29, with a due date of April 27.'}

world:
  customers:
    - {account: 6702-82370, name: Blake Martin, email: blake.martin27@example.org, street: 683 Church Street, city: Reading, postal_code: '19601', paperless: false, supplier: Red Maple Power}
  premises:
    - {id: pr_54278, account: 6702-82370, service_address: '683 Church Street, Reading, PA 19601', meter_number: EL-29177649, first_read: 21461, started_on: 2018-08-18}
  cards:
    - {id: pm_7829, account: 6702-82370, brand: Mastercard, last4: '7829', exp_month: 9, exp_year: 2030}
  bills:
    - {id: in_260706, account: 6702-82370, issued_on: 2026-07-06, days: 34, kwh: 806, rate: 12.24, cents: 16095, due_on: 2026-07-28, status: open}
    - {id: in_260602, account: 6702-82370, issued_on: 2026-06-02, days: 29, kwh: 685, rate: 12.24, cents: 13869, due_on: 2026-06-24, status: open}
    - {id: in_260504, account: 6702-82370, issued_on: 2026-05-04, days: 29, kwh: 622, rate: 12.24, cents: 12710, due_on: 2026-05-26, status: open}
    - {id: in_260405, account: 6702-82370, issued_on: 2026-04-05, days: 29, kwh: 710, rate: 12.24, cents: 14329, due_on: 2026-04-27}
    - {id: in_260307, account: 6702-82370, issued_on: 2026-03-07, days: 29, kwh: 802, rate: 12.24, cents: 16021, due_on: 2026-03-29}
    - {id: in_260206, account: 6702-82370, issued_on: 2026-02-06, days: 29, kwh: 859, rate: 12.24, cents: 17069, due_on: 2026-02-28}
    - {id: in_260108, account: 6702-82370, issued_on: 2026-01-08, days: 32, kwh: 925, rate: 12.24, cents: 18284, due_on: 2026-01-30}
    - {id: in_251207, account: 6702-82370, issued_on: 2025-12-07, days: 32, kwh: 704, rate: 12.24, cents: 14219, due_on: 2025-12-29}
    - {id: in_251105, account: 6702-82370, issued_on: 2025-11-05, days: 32, kwh: 759, rate: 12.24, cents: 15230, due_on: 2025-11-27}
    - {id: in_251004, account: 6702-82370, issued_on: 2025-10-04, days: 31, kwh: 928, rate: 12.24, cents: 18339, due_on: 2025-10-26}
    - {id: in_250903, account: 6702-82370, issued_on: 2025-09-03, days: 31, kwh: 1124, rate: 12.24, cents: 21944, due_on: 2025-09-25}
    - {id: in_250803, account: 6702-82370, issued_on: 2025-08-03, days: 31, kwh: 1174, rate: 12.24, cents: 22863, due_on: 2025-08-25}
