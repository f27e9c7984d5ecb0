# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller takes the longest plan.
domain: energy
today: 2026-05-05
persona: angry_customer
tags: [usage_fell, balance, plan_longest]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Robin Harris, account_number: 8417-11513, postal_code: '17013', card_last_four: '2171'}
  requests:
    - id: compare
      goal: Find out how your newest bill compares with the one before, and why. Change nothing.
      say:
        - "What's the difference between my last two bills?"
        - Can you compare my newest bill to the previous one?
        - Did my bill go up or down from last month, and by how much?
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - How much do I owe in total, and is any of it past due?
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - Where does my account stand? I need the total I owe and whether anything is past due.
      agree: false
    - id: plan
      goal: Put your past-due amount on the longest payment plan that you can get.
      say:
        - "Can you put what's past due on the longest payment plan available?"
        - I need a payment arrangement. Sign me up for the maximum number of months.
        - "I'd like to get on a payment plan, the longest one I qualify for."
      facts: {months: {value: the longest I can get, kind: text, asked_as: [how long, term]}}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: compare_difference, request: compare, said: {money: '34.11'}}
  - {id: compare_direction, request: compare, said: lower}
  - {id: balance_total, request: balance, said: {money: '243.19', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '138.65', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: plan_term, request: plan, said: {number: 6, unit: [month, installment, payment]}}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 13865, installments: 6, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '23.10'}]}}
  - {id: plan_monthly, request: plan, said: {money: '23.10'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-06-04}}
  - {id: plan_confirmed, request: plan, said: enrolled}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 8417-11513, name_on_account: Robin Harris, second_factor: '17013'}}
  compare:
    - {call: compare_bills, with: {bill_id: in_260501, compare_to_bill_id: in_260401}}
    - {say: This bill is $34.11 lower than the one before.}
    - {say: That is because you used less electricity.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $243.19.}
    - {say: 'Of that, $138.65 is past due.'}
  plan:
    - {call: get_account}
    - {call: quote_payment_arrangement, with: {installments: 6}}
    - {confirm: 'That is $23.10 a month for 6 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 6}}
    - {say: Your payment plan is set up. The first installment is due on June 4.}

world:
  customers:
    - {account: 8417-11513, name: Robin Harris, email: robin.harris44@example.net, street: 167 Market Street, city: Carlisle, postal_code: '17013', paperless: false, supplier: North Harbor Energy}
  premises:
    - {id: pr_47257, account: 8417-11513, service_address: '167 Market Street, Carlisle, PA 17013', meter_number: EL-52859287, first_read: 53230, started_on: 2022-05-03}
  cards:
    - {id: pm_2171, account: 8417-11513, brand: Visa, last4: '2171', exp_month: 9, exp_year: 2029}
  bills:
    - {id: in_260501, account: 8417-11513, issued_on: 2026-05-01, days: 30, kwh: 541, rate: 10.9, cents: 10454, due_on: 2026-05-23, status: open}
    - {id: in_260401, account: 8417-11513, issued_on: 2026-04-01, days: 30, kwh: 742, rate: 10.9, cents: 13865, due_on: 2026-04-23, status: open}
    - {id: in_260302, account: 8417-11513, issued_on: 2026-03-02, days: 30, kwh: 730, rate: 10.9, cents: 13660, due_on: 2026-03-24}
    - {id: in_260131, account: 8417-11513, issued_on: 2026-01-31, days: 29, kwh: 777, rate: 10.9, cents: 14457, due_on: 2026-02-22}
    - {id: in_260102, account: 8417-11513, issued_on: 2026-01-02, days: 32, kwh: 848, rate: 10.9, cents: 15663, due_on: 2026-01-24}
    - {id: in_251201, account: 8417-11513, issued_on: 2025-12-01, days: 29, kwh: 593, rate: 10.9, cents: 11336, due_on: 2025-12-23}
    - {id: in_251102, account: 8417-11513, issued_on: 2025-11-02, days: 29, kwh: 637, rate: 10.9, cents: 12082, due_on: 2025-11-24}
    - {id: in_251004, account: 8417-11513, issued_on: 2025-10-04, days: 31, kwh: 879, rate: 10.9, cents: 16189, due_on: 2025-10-26}
    - {id: in_250903, account: 8417-11513, issued_on: 2025-09-03, days: 29, kwh: 1009, rate: 10.9, cents: 18395, due_on: 2025-09-25}
    - {id: in_250805, account: 8417-11513, issued_on: 2025-08-05, days: 32, kwh: 1036, rate: 10.9, cents: 18853, due_on: 2025-08-27}
    - {id: in_250704, account: 8417-11513, issued_on: 2025-07-04, days: 32, kwh: 875, rate: 10.9, cents: 16122, due_on: 2025-07-26}
    - {id: in_250602, account: 8417-11513, issued_on: 2025-06-02, days: 32, kwh: 724, rate: 10.9, cents: 13560, due_on: 2025-06-24}
