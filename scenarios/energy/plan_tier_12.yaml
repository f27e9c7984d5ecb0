# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A plan within the term that the income allows.
domain: energy
today: 2026-06-09
persona: everyday
tags: [usage_rose, plan, paperless_on]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Pat Jones, account_number: 8277-67989, postal_code: '19601', card_last_four: '5970'}
  requests:
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - Why is my latest bill higher than the one before it?
        - How come my newest bill is more than the previous one?
        - My bill went up from last month. By how much, and why?
      agree: false
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - I need a payment arrangement, with {months} monthly installments.
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
        - "I'd like to set up a payment plan over {months} months."
      facts: {months: 12}
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Please stop the paper bills and go paperless.
        - Can you sign me up for paperless? Tell me which email you have first.
        - "I'd like to switch to paperless billing."

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: compare_difference, request: compare, said: {money: '17.09'}}
  - {id: compare_cause, request: compare, said: usage_up}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 20597, installments: 12, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '17.16'}]}}
  - {id: plan_monthly, request: plan, said: {money: '17.16'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-07-09}}
  - {id: plan_confirmed, request: plan, said: enrolled}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: pat.jones28@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: pat.jones28@example.net}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 8277-67989, name_on_account: Pat Jones, second_factor: '19601'}}
  compare:
    - {call: compare_bills, with: {bill_id: in_260605, compare_to_bill_id: in_260506}}
    - {say: This bill is $17.09 higher than the one before.}
    - {say: That is because you used more electricity.}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 12}}
    - {confirm: 'That is $17.16 a month for 12 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 12}}
    - {say: Your payment plan is set up. The first installment is due on July 9.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to pat.jones28@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}

world:
  customers:
    - {account: 8277-67989, name: Pat Jones, email: pat.jones28@example.net, street: 497 Locust Street, city: Reading, postal_code: '19601', paperless: false, income_fpl_pct: 280, prior_arrangement_default_on: 2024-12-16}
  premises:
    - {id: pr_21598, account: 8277-67989, service_address: '497 Locust Street, Reading, PA 19601', meter_number: EL-21616833, first_read: 5936, started_on: 2019-11-29}
  cards:
    - {id: pm_5970, account: 8277-67989, brand: Discover, last4: '5970', exp_month: 8, exp_year: 2028}
  bills:
    - {id: in_260605, account: 8277-67989, issued_on: 2026-06-05, days: 30, kwh: 549, rate: 11.87, cents: 11153, due_on: 2026-06-27, status: open}
    - {id: in_260506, account: 8277-67989, issued_on: 2026-05-06, days: 30, kwh: 454, rate: 11.87, cents: 9444, due_on: 2026-05-28, status: open}
    - {id: in_260406, account: 8277-67989, issued_on: 2026-04-06, days: 29, kwh: 549, rate: 11.87, cents: 11153, due_on: 2026-04-28, status: open}
    - {id: in_260308, account: 8277-67989, issued_on: 2026-03-08, days: 30, kwh: 539, rate: 11.87, cents: 10973, due_on: 2026-03-30}
    - {id: in_260206, account: 8277-67989, issued_on: 2026-02-06, days: 30, kwh: 697, rate: 11.87, cents: 13817, due_on: 2026-02-28}
    - {id: in_260107, account: 8277-67989, issued_on: 2026-01-07, days: 31, kwh: 637, rate: 11.87, cents: 12737, due_on: 2026-01-29}
    - {id: in_251207, account: 8277-67989, issued_on: 2025-12-07, days: 30, kwh: 505, rate: 11.87, cents: 10362, due_on: 2025-12-29}
    - {id: in_251107, account: 8277-67989, issued_on: 2025-11-07, days: 31, kwh: 537, rate: 11.87, cents: 10937, due_on: 2025-11-29}
    - {id: in_251007, account: 8277-67989, issued_on: 2025-10-07, days: 31, kwh: 659, rate: 11.87, cents: 13132, due_on: 2025-10-29}
    - {id: in_250906, account: 8277-67989, issued_on: 2025-09-06, days: 29, kwh: 787, rate: 11.87, cents: 15438, due_on: 2025-09-28}
    - {id: in_250808, account: 8277-67989, issued_on: 2025-08-08, days: 32, kwh: 793, rate: 11.87, cents: 15545, due_on: 2025-08-30}
    - {id: in_250707, account: 8277-67989, issued_on: 2025-07-07, days: 32, kwh: 619, rate: 11.87, cents: 12414, due_on: 2025-07-29}
