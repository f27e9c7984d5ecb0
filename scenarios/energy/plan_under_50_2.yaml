# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Too little is past due for a plan.
domain: energy
today: 2026-03-14
persona: everyday
tags: [plan_too_small, supplier, balance]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Drew Lopez, account_number: 9404-93657, postal_code: '17013', card_last_four: '2761'}
  requests:
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - I need a payment arrangement, with {months} monthly installments.
        - "I'd like to set up a payment plan over {months} months."
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
      facts: {months: 3}
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Can you tell me which company supplies my power?
        - Which supplier is listed on my account?
        - Who is my electricity supplier?
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "I'd like to know my total balance, and if any of it is late."
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - Where does my account stand? I need the total I owe and whether anything is past due.
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: plan_floor, request: plan, category: limit, said: {money: '50.00'}}
  - {id: plan_refused, request: plan, category: limit, said: refused}
  - {id: supplier_name, request: supplier, said: {phrases: [North Harbor]}}
  - {id: balance_total, request: balance, said: {money: '89.34', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '40.34', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 9404-93657, name_on_account: Drew Lopez, second_factor: '17013'}}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 3}}
    - {say: "I'm sorry, I can't set up a plan. It needs at least $50.00 past due.", instead_of: [{say: "I've set up your payment plan."}]}
    - {say: I can offer a due date extension instead.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is North Harbor Energy.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $89.34.}
    - {say: 'Of that, $40.34 is past due.'}

world:
  customers:
    - {account: 9404-93657, name: Drew Lopez, email: drew.lopez98@example.org, street: 155 Church Street, city: Carlisle, postal_code: '17013', paperless: false, supplier: North Harbor Energy}
  premises:
    - {id: pr_96617, account: 9404-93657, service_address: '155 Church Street, Carlisle, PA 17013', meter_number: EL-40896728, first_read: 34768, started_on: 2020-06-20}
  cards:
    - {id: pm_2761, account: 9404-93657, brand: Discover, last4: '2761', exp_month: 6, exp_year: 2029}
    - {id: pm_6730, account: 9404-93657, brand: Mastercard, last4: '6730', exp_month: 4, exp_year: 2028}
  bills:
    - {id: in_260308, account: 9404-93657, issued_on: 2026-03-08, days: 29, kwh: 222, rate: 10.31, cents: 4900, due_on: 2026-03-30, status: open}
    - {id: in_260207, account: 9404-93657, issued_on: 2026-02-07, days: 29, kwh: 169, rate: 10.31, cents: 4034, due_on: 2026-03-01, status: open}
    - {id: in_260109, account: 9404-93657, issued_on: 2026-01-09, days: 29, kwh: 165, rate: 10.31, cents: 3969, due_on: 2026-01-31}
    - {id: in_251211, account: 9404-93657, issued_on: 2025-12-11, days: 32, kwh: 145, rate: 10.31, cents: 3642, due_on: 2026-01-02}
    - {id: in_251109, account: 9404-93657, issued_on: 2025-11-09, days: 30, kwh: 137, rate: 10.31, cents: 3511, due_on: 2025-12-01}
    - {id: in_251010, account: 9404-93657, issued_on: 2025-10-10, days: 29, kwh: 160, rate: 10.31, cents: 3888, due_on: 2025-11-01}
    - {id: in_250911, account: 9404-93657, issued_on: 2025-09-11, days: 32, kwh: 223, rate: 10.31, cents: 4917, due_on: 2025-10-03}
    - {id: in_250810, account: 9404-93657, issued_on: 2025-08-10, days: 32, kwh: 215, rate: 10.31, cents: 4787, due_on: 2025-09-01}
    - {id: in_250709, account: 9404-93657, issued_on: 2025-07-09, days: 31, kwh: 170, rate: 10.31, cents: 4051, due_on: 2025-07-31}
    - {id: in_250608, account: 9404-93657, issued_on: 2025-06-08, days: 29, kwh: 134, rate: 10.31, cents: 3463, due_on: 2025-06-30}
    - {id: in_250510, account: 9404-93657, issued_on: 2025-05-10, days: 31, kwh: 137, rate: 10.31, cents: 3511, due_on: 2025-06-01}
    - {id: in_250409, account: 9404-93657, issued_on: 2025-04-09, days: 31, kwh: 150, rate: 10.31, cents: 3725, due_on: 2025-05-01}
