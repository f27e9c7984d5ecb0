# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A plan within the term that the income allows.
domain: energy
today: 2026-04-21
persona: terse_professional
tags: [explain, history, usage_fell, plan]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Robin Walker, account_number: 4124-92593, postal_code: '17403', card_last_four: '2470'}
  requests:
    - id: explain
      goal: Have your newest bill explained, with the usage and each charge. Change nothing.
      say:
        - "I don't understand my newest bill. What are all the charges on it?"
        - Please explain my latest bill. What am I being charged for?
        - Can you break down my latest bill for me?
      agree: false
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - "I'm checking my past payments. What was the amount and due date of the last bill I paid?"
        - Can you check my payment history? How much was the last bill I paid, and when was it due?
        - What was the last bill I paid? I need the amount and its due date.
      agree: false
    - id: compare
      goal: Find out how your newest bill compares with the one before, and why. Change nothing.
      say:
        - Did my bill go up or down from last month, and by how much?
        - "What's the difference between my last two bills?"
        - How does my latest bill compare with the one before it?
      agree: false
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
        - "Can I spread what's past due over {months} months?"
        - "I'd like to set up a payment plan over {months} months."
      facts: {months: 4}

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: explain_kwh, request: explain, said: {number: 806, unit: [kilowatt, kwh]}}
  - {id: explain_supply, request: explain, said: {money: '110.99', about: [suppl*, generation, energy, electricity, power]}}
  - {id: explain_delivery, request: explain, said: {money: '41.19', about: [deliver*, distribution]}}
  - {id: history_amount, request: history, said: {money: '222.25'}}
  - {id: history_date, request: history, said: {date: 2026-01-29}}
  - {id: compare_difference, request: compare, said: {money: '69.04'}}
  - {id: compare_direction, request: compare, said: lower}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 54238, installments: 4, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '135.59'}]}}
  - {id: plan_monthly, request: plan, said: {money: '135.59'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-05-21}}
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
    - {call: verify_caller, with: {account_number: 4124-92593, name_on_account: Robin Walker, second_factor: '17403'}}
  explain:
    - {call: explain_bill, with: {bill_id: in_260409}}
    - {say: 'You used 806 kilowatt-hours. Supply is $110.99, delivery is $41.19, the customer charge is $12.00 and tax is $9.85.'}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $222.25, with a due date of January 29.'}
  compare:
    - {call: compare_bills, with: {bill_id: in_260409, compare_to_bill_id: in_260310}}
    - {say: This bill is $69.04 lower than the one before.}
    - {say: That is because you used less electricity.}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 4}}
    - {confirm: 'That is $135.59 a month for 4 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 4}}
    - {say: Your payment plan is set up. The first installment is due on May 21.}

world:
  customers:
    - {account: 4124-92593, name: Robin Walker, email: robin.walker84@example.com, street: 649 Park Street, city: York, postal_code: '17403', paperless: false, supplier: Silver Lake Power, income_fpl_pct: 420, prior_arrangement_default_on: 2025-02-28}
  premises:
    - {id: pr_51042, account: 4124-92593, service_address: '649 Park Street, York, PA 17403', meter_number: EL-34580749, first_read: 5538, started_on: 2023-08-18}
  cards:
    - {id: pm_2470, account: 4124-92593, brand: Mastercard, last4: '2470', exp_month: 10, exp_year: 2028}
  bills:
    - {id: in_260409, account: 4124-92593, issued_on: 2026-04-09, days: 30, kwh: 806, rate: 13.77, cents: 17403, due_on: 2026-05-01, status: open}
    - {id: in_260310, account: 4124-92593, issued_on: 2026-03-10, days: 30, kwh: 1151, rate: 13.77, cents: 24307, due_on: 2026-04-01, status: open}
    - {id: in_260208, account: 4124-92593, issued_on: 2026-02-08, days: 32, kwh: 1432, rate: 13.77, cents: 29931, due_on: 2026-03-02, status: open}
    - {id: in_260107, account: 4124-92593, issued_on: 2026-01-07, days: 29, kwh: 1047, rate: 13.77, cents: 22225, due_on: 2026-01-29}
    - {id: in_251209, account: 4124-92593, issued_on: 2025-12-09, days: 30, kwh: 985, rate: 13.77, cents: 20984, due_on: 2025-12-31}
    - {id: in_251109, account: 4124-92593, issued_on: 2025-11-09, days: 32, kwh: 983, rate: 13.77, cents: 20945, due_on: 2025-12-01}
    - {id: in_251008, account: 4124-92593, issued_on: 2025-10-08, days: 29, kwh: 1149, rate: 13.77, cents: 24267, due_on: 2025-10-30}
    - {id: in_250909, account: 4124-92593, issued_on: 2025-09-09, days: 30, kwh: 1588, rate: 13.77, cents: 33053, due_on: 2025-10-01}
    - {id: in_250810, account: 4124-92593, issued_on: 2025-08-10, days: 32, kwh: 1658, rate: 13.77, cents: 34453, due_on: 2025-09-01}
    - {id: in_250709, account: 4124-92593, issued_on: 2025-07-09, days: 30, kwh: 1210, rate: 13.77, cents: 25488, due_on: 2025-07-31}
    - {id: in_250609, account: 4124-92593, issued_on: 2025-06-09, days: 32, kwh: 1092, rate: 13.77, cents: 23126, due_on: 2025-07-01}
    - {id: in_250508, account: 4124-92593, issued_on: 2025-05-08, days: 30, kwh: 933, rate: 13.77, cents: 19944, due_on: 2025-05-30}
