# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A default over a year old needs no down payment.
domain: energy
today: 2025-12-27
persona: everyday
tags: [winter_uncovered, history, plan, rate_rose]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Blake Thomas, account_number: 2739-49389, postal_code: '18102', card_last_four: '7903'}
  requests:
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Am I protected from being shut off during the winter? For how long?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
        - Does winter shut-off protection cover my account, and for what dates?
      agree: false
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - What was the last bill I paid? I need the amount and its due date.
        - "I'm checking my past payments. What was the amount and due date of the last bill I paid?"
        - Can you check my payment history? How much was the last bill I paid, and when was it due?
      agree: false
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - I need a payment arrangement, with {months} monthly installments.
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
        - "Can I spread what's past due over {months} months?"
      facts: {months: 12}
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - Why is my latest bill higher than the one before it?
        - How come my newest bill is more than the previous one?
        - My bill went up from last month. By how much, and why?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: history_amount, request: history, said: {money: '183.01'}}
  - {id: history_date, request: history, said: {date: 2025-10-11}}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 28379, installments: 12, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '23.64'}]}}
  - {id: plan_monthly, request: plan, said: {money: '23.64'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-01-26}}
  - {id: plan_confirmed, request: plan, said: enrolled}
  - {id: compare_difference, request: compare, said: {money: '18.89'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 2739-49389, name_on_account: Blake Thomas, second_factor: '18102'}}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $183.01, with a due date of October 11.'}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 12}}
    - {confirm: 'That is $23.64 a month for 12 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 12}}
    - {say: Your payment plan is set up. The first installment is due on January 26.}
  compare:
    - {call: compare_bills, with: {bill_id: in_251216, compare_to_bill_id: in_251117}}
    - {say: This bill is $18.89 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}

world:
  customers:
    - {account: 2739-49389, name: Blake Thomas, email: blake.thomas91@example.net, street: 430 Church Street, city: Allentown, postal_code: '18102', paperless: true, supplier: Silver Lake Power, income_fpl_pct: 280, prior_arrangement_default_on: 2024-10-08, last_extension_on: 2024-06-18}
  premises:
    - {id: pr_74589, account: 2739-49389, service_address: '430 Church Street, Allentown, PA 18102', meter_number: EL-64425435, first_read: 34980, started_on: 2015-10-25}
  cards:
    - {id: pm_7903, account: 2739-49389, brand: Visa, last4: '7903', exp_month: 8, exp_year: 2029}
    - {id: pm_2579, account: 2739-49389, brand: Discover, last4: '2579', exp_month: 8, exp_year: 2030}
  bills:
    - {id: in_251216, account: 2739-49389, issued_on: 2025-12-16, days: 29, kwh: 681, rate: 14.77, cents: 15622, due_on: 2026-01-07, status: open}
    - {id: in_251117, account: 2739-49389, issued_on: 2025-11-17, days: 29, kwh: 723, rate: 11.15, cents: 13733, due_on: 2025-12-09, status: open}
    - {id: in_251019, account: 2739-49389, issued_on: 2025-10-19, days: 30, kwh: 776, rate: 11.15, cents: 14646, due_on: 2025-11-10, status: open}
    - {id: in_250919, account: 2739-49389, issued_on: 2025-09-19, days: 32, kwh: 988, rate: 11.15, cents: 18301, due_on: 2025-10-11}
    - {id: in_250818, account: 2739-49389, issued_on: 2025-08-18, days: 30, kwh: 1140, rate: 11.15, cents: 20920, due_on: 2025-09-09}
    - {id: in_250719, account: 2739-49389, issued_on: 2025-07-19, days: 29, kwh: 1128, rate: 11.15, cents: 20713, due_on: 2025-08-10}
    - {id: in_250620, account: 2739-49389, issued_on: 2025-06-20, days: 29, kwh: 920, rate: 11.15, cents: 17129, due_on: 2025-07-12}
    - {id: in_250522, account: 2739-49389, issued_on: 2025-05-22, days: 32, kwh: 791, rate: 11.15, cents: 14906, due_on: 2025-06-13}
    - {id: in_250420, account: 2739-49389, issued_on: 2025-04-20, days: 29, kwh: 716, rate: 11.15, cents: 13613, due_on: 2025-05-12}
    - {id: in_250322, account: 2739-49389, issued_on: 2025-03-22, days: 31, kwh: 886, rate: 11.15, cents: 16542, due_on: 2025-04-13}
    - {id: in_250219, account: 2739-49389, issued_on: 2025-02-19, days: 31, kwh: 851, rate: 11.15, cents: 15940, due_on: 2025-03-13}
    - {id: in_250119, account: 2739-49389, issued_on: 2025-01-19, days: 30, kwh: 1022, rate: 11.15, cents: 18886, due_on: 2025-02-10}
