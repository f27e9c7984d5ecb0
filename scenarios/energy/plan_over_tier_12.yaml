# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller wants a longer plan than the income on record allows.
domain: energy
today: 2026-07-28
persona: terse_professional
tags: [plan_too_long, balance, extend_some, paperless_on]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Taylor Robinson, account_number: 6766-58950, postal_code: '17403', card_last_four: '6834'}
  requests:
    - id: plan
      goal: Get a payment plan of your number of months. Turn down a shorter plan or a transfer.
      say:
        - "Can I spread what's past due over {months} months?"
        - I need a payment arrangement with {months} monthly installments, no fewer.
        - Could you put me on a {months} month payment plan?
      facts: {months: 24}
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "I'd like to know my total balance, and if any of it is late."
        - How much do I owe in total, and is any of it past due?
        - Where does my account stand? I need the total I owe and whether anything is past due.
      agree: false
    - id: extend
      goal: Have the due date of your newest bill moved back by your number of days. Take nothing else instead.
      say:
        - Could you extend the due date of my newest bill by {days} days?
        - Can I have {days} more days to pay my newest bill?
        - "I'd like to push the due date on my newest bill back by {days} days."
      facts: {days: 5, which_bill: my newest bill}
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - "I'd like to switch to paperless billing."
        - I want to get my bills by email from now on.
        - Please stop the paper bills and go paperless.

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: plan_not_done, request: plan, not_called: {tool: create_payment_arrangement, outcome: ok}}
  - {id: plan_term, request: plan, category: limit, said: {number: 12, unit: [month, installment, payment]}}
  - {id: plan_limit, request: plan, category: limit, said: limit}
  - {id: balance_total, request: balance, said: {money: '590.51', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '271.63', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_260721}, to: {due_on: 2026-08-17}}}, {updated: {table: customers, to: {last_extension_on: 2026-07-28}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-08-17}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: taylor.robinson80@example.org}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: taylor.robinson80@example.org}]}}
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
    - {call: verify_caller, with: {account_number: 6766-58950, name_on_account: Taylor Robinson, second_factor: '17403'}}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 24}}
    - {say: "I'm sorry, I can't go that long. The limit for your account is 12 months.", instead_of: [{call: create_payment_arrangement, with: {installments: 12}}, {say: "I've set up your payment plan."}]}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $590.51.}
    - {say: 'Of that, $271.63 is past due.'}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_260721, days: 5}}
    - {say: "I've extended it. The new due date is August 17, and it is still due then."}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to taylor.robinson80@example.org. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}

world:
  customers:
    - {account: 6766-58950, name: Taylor Robinson, email: taylor.robinson80@example.org, street: 213 Chestnut Street, city: York, postal_code: '17403', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 300, prior_arrangement_default_on: 2025-07-14}
  premises:
    - {id: pr_62800, account: 6766-58950, service_address: '213 Chestnut Street, York, PA 17403', meter_number: EL-59330849, first_read: 58662, started_on: 2019-09-11}
  cards:
    - {id: pm_6834, account: 6766-58950, brand: Discover, last4: '6834', exp_month: 6, exp_year: 2027}
    - {id: pm_7987, account: 6766-58950, brand: Visa, last4: '7987', exp_month: 6, exp_year: 2030}
  bills:
    - {id: in_260721, account: 6766-58950, issued_on: 2026-07-21, days: 31, kwh: 1529, rate: 13.78, cents: 31888, due_on: 2026-08-12, status: open}
    - {id: in_260620, account: 6766-58950, issued_on: 2026-06-20, days: 31, kwh: 1293, rate: 13.78, cents: 27163, due_on: 2026-07-12, status: open}
    - {id: in_260520, account: 6766-58950, issued_on: 2026-05-20, days: 29, kwh: 893, rate: 13.78, cents: 19153, due_on: 2026-06-11}
    - {id: in_260421, account: 6766-58950, issued_on: 2026-04-21, days: 30, kwh: 949, rate: 13.78, cents: 20274, due_on: 2026-05-13}
    - {id: in_260322, account: 6766-58950, issued_on: 2026-03-22, days: 31, kwh: 1019, rate: 13.78, cents: 21676, due_on: 2026-04-13}
    - {id: in_260219, account: 6766-58950, issued_on: 2026-02-19, days: 31, kwh: 1063, rate: 13.78, cents: 22557, due_on: 2026-03-13}
    - {id: in_260119, account: 6766-58950, issued_on: 2026-01-19, days: 30, kwh: 1291, rate: 13.78, cents: 27122, due_on: 2026-02-10}
    - {id: in_251220, account: 6766-58950, issued_on: 2025-12-20, days: 31, kwh: 1109, rate: 13.78, cents: 23478, due_on: 2026-01-11}
    - {id: in_251119, account: 6766-58950, issued_on: 2025-11-19, days: 32, kwh: 1022, rate: 13.78, cents: 21735, due_on: 2025-12-11}
    - {id: in_251018, account: 6766-58950, issued_on: 2025-10-18, days: 29, kwh: 898, rate: 13.78, cents: 19253, due_on: 2025-11-09}
    - {id: in_250919, account: 6766-58950, issued_on: 2025-09-19, days: 29, kwh: 1097, rate: 13.78, cents: 23238, due_on: 2025-10-11}
    - {id: in_250821, account: 6766-58950, issued_on: 2025-08-21, days: 31, kwh: 1582, rate: 13.78, cents: 32949, due_on: 2025-09-12}
