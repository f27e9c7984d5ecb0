# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: No bill is past due, but a plan installment is.
domain: energy
today: 2026-10-17
persona: everyday
tags: [not_billing, balance, usage_rose, due_date]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Riley Jackson, account_number: 3629-60768, postal_code: '18017', card_last_four: '2996'}
  requests:
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - "I'm going to be moving soon. Who handles that?"
        - Who do I talk to about setting up new service at another address?
        - "I'm moving next month. How do I start service at the new place?"
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - Where does my account stand? I need the total I owe and whether anything is past due.
        - What do I owe altogether right now? Is anything overdue?
        - How much do I owe in total, and is any of it past due?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
        - My bill went up from last month. By how much, and why?
      agree: false
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - "What's the due date on my latest bill, and what's the amount?"
        - How much is my newest bill, and when is it due?
        - Can you give me the amount and the due date of my most recent bill?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
  - {id: balance_total, request: balance, said: {money: '134.03', not_about: [installment]}}
  - {id: balance_overdue, request: balance, said: {meaning: overdue, about: [installment, plan, arrangement], not_about: [bill*]}}
  - {id: balance_installment, request: balance, said: {money: '47.25', about: [installment, plan, arrangement, past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: compare_difference, request: compare, said: {money: '24.84'}}
  - {id: compare_cause, request: compare, said: usage_up}
  - {id: due_date_amount, request: due_date, said: {money: '134.03'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-11-02}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 3629-60768, name_on_account: Riley Jackson, second_factor: '18017'}}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $134.03.}
    - {call: get_payment_arrangement}
    - {say: A plan installment of $47.25 is overdue.}
  compare:
    - {call: compare_bills, with: {bill_id: in_261011, compare_to_bill_id: in_260910}}
    - {say: This bill is $24.84 higher than the one before.}
    - {say: That is because you used more electricity.}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $134.03, and it is due on November 2.'}

world:
  customers:
    - {account: 3629-60768, name: Riley Jackson, email: riley.jackson68@example.com, street: 601 Ridge Street, city: Bethlehem, postal_code: '18017', paperless: false, income_fpl_pct: 251, arrangement_id: 1}
  premises:
    - {id: pr_33625, account: 3629-60768, service_address: '601 Ridge Street, Bethlehem, PA 18017', meter_number: EL-55844378, first_read: 12504, started_on: 2023-10-12}
  cards:
    - {id: pm_2996, account: 3629-60768, brand: Discover, last4: '2996', exp_month: 4, exp_year: 2027}
    - {id: pm_2759, account: 3629-60768, brand: Visa, last4: '2759', exp_month: 8, exp_year: 2030}
  bills:
    - {id: in_261011, account: 3629-60768, issued_on: 2026-10-11, days: 31, kwh: 674, rate: 11.87, cents: 13403, due_on: 2026-11-02, status: open}
    - {id: in_260910, account: 3629-60768, issued_on: 2026-09-10, days: 31, kwh: 536, rate: 11.87, cents: 10919, due_on: 2026-10-02}
    - {id: in_260810, account: 3629-60768, issued_on: 2026-08-10, days: 30, kwh: 555, rate: 11.87, cents: 11261, due_on: 2026-09-01}
    - {id: in_260711, account: 3629-60768, issued_on: 2026-07-11, days: 32, kwh: 461, rate: 11.87, cents: 9570, due_on: 2026-08-02}
    - {id: in_260609, account: 3629-60768, issued_on: 2026-06-09, days: 32, kwh: 374, rate: 11.87, cents: 8003, due_on: 2026-07-01}
    - {id: in_260508, account: 3629-60768, issued_on: 2026-05-08, days: 29, kwh: 332, rate: 11.87, cents: 7248, due_on: 2026-05-30}
    - {id: in_260409, account: 3629-60768, issued_on: 2026-04-09, days: 31, kwh: 375, rate: 11.87, cents: 8021, due_on: 2026-05-01}
    - {id: in_260309, account: 3629-60768, issued_on: 2026-03-09, days: 29, kwh: 359, rate: 11.87, cents: 7733, due_on: 2026-03-31}
    - {id: in_260208, account: 3629-60768, issued_on: 2026-02-08, days: 29, kwh: 415, rate: 11.87, cents: 8742, due_on: 2026-03-02}
    - {id: in_260110, account: 3629-60768, issued_on: 2026-01-10, days: 29, kwh: 379, rate: 11.87, cents: 8094, due_on: 2026-02-01}
    - {id: in_251212, account: 3629-60768, issued_on: 2025-12-12, days: 29, kwh: 311, rate: 11.87, cents: 6870, due_on: 2026-01-03}
    - {id: in_251113, account: 3629-60768, issued_on: 2025-11-13, days: 31, kwh: 329, rate: 11.87, cents: 7193, due_on: 2025-12-05}
  loans:
    - {id: 1, account: 3629-60768, cents: 28355, installments: 6, started_on: 2026-07-06}
  repayments:
    - {id: rp_1, loan: 1, cents: 4730, paid_on: 2026-08-05}
    - {id: rp_2, loan: 1, cents: 4725, paid_on: 2026-09-05}
