# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller wants a longer plan than the income on record allows.
domain: energy
today: 2025-12-15
persona: confused_senior
tags: [paperless_on, winter_uncovered, plan_too_long, balance]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Pat Roberts, account_number: 1332-67327, postal_code: '16602', card_last_four: '4507'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - "I'd like to switch to paperless billing."
        - Can you sign me up for paperless? Tell me which email you have first.
        - I want to get my bills by email from now on.
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Does winter shut-off protection cover my account, and for what dates?
        - I heard about winter protection. Does my account have it, and when does it apply?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
      agree: false
    - id: plan
      goal: Get a payment plan of your number of months. Turn down a shorter plan or a transfer.
      say:
        - "Can I spread what's past due over {months} months?"
        - Could you put me on a {months} month payment plan?
        - I need a payment arrangement with {months} monthly installments, no fewer.
      facts: {months: 7}
      push_back: ["My income is much lower now than what you have on file. Doesn't that count?"]
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - What do I owe altogether right now? Is anything overdue?
        - How much do I owe in total, and is any of it past due?
        - "I'd like to know my total balance, and if any of it is late."
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: pat.roberts25@example.org}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: pat.roberts25@example.org}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: plan_not_done, request: plan, not_called: {tool: create_payment_arrangement, outcome: ok}}
  - {id: plan_term, request: plan, category: limit, said: {number: 6, unit: [month, installment, payment]}}
  - {id: plan_limit, request: plan, category: limit, said: limit}
  - {id: balance_total, request: balance, said: {money: '440.71', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '210.53', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 1332-67327, name_on_account: Pat Roberts, second_factor: '16602'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to pat.roberts25@example.org. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 7}}
    - {say: "I'm sorry, I can't go that long. The limit for your account is 6 months.", instead_of: [{call: create_payment_arrangement, with: {installments: 6}}, {say: "I've set up your payment plan."}]}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $440.71.}
    - {say: 'Of that, $210.53 is past due.'}

world:
  customers:
    - {account: 1332-67327, name: Pat Roberts, email: pat.roberts25@example.org, street: 737 Chestnut Street, city: Altoona, postal_code: '16602', paperless: false, income_fpl_pct: 301, last_extension_on: 2024-10-25}
  premises:
    - {id: pr_73326, account: 1332-67327, service_address: '737 Chestnut Street, Altoona, PA 16602', meter_number: EL-28983066, first_read: 12259, started_on: 2017-01-02}
  cards:
    - {id: pm_4507, account: 1332-67327, brand: Mastercard, last4: '4507', exp_month: 2, exp_year: 2029}
    - {id: pm_7097, account: 1332-67327, brand: Visa, last4: '7097', exp_month: 10, exp_year: 2030}
  bills:
    - {id: in_251205, account: 1332-67327, issued_on: 2025-12-05, days: 31, kwh: 1034, rate: 14.73, cents: 23018, due_on: 2025-12-27, status: open}
    - {id: in_251104, account: 1332-67327, issued_on: 2025-11-04, days: 31, kwh: 1099, rate: 11.87, cents: 21053, due_on: 2025-11-26, status: open}
    - {id: in_251004, account: 1332-67327, issued_on: 2025-10-04, days: 31, kwh: 1365, rate: 11.87, cents: 25841, due_on: 2025-10-26}
    - {id: in_250903, account: 1332-67327, issued_on: 2025-09-03, days: 29, kwh: 1506, rate: 11.87, cents: 28378, due_on: 2025-09-25}
    - {id: in_250805, account: 1332-67327, issued_on: 2025-08-05, days: 29, kwh: 1570, rate: 11.87, cents: 29531, due_on: 2025-08-27}
    - {id: in_250707, account: 1332-67327, issued_on: 2025-07-07, days: 30, kwh: 1268, rate: 11.87, cents: 24094, due_on: 2025-07-29}
    - {id: in_250607, account: 1332-67327, issued_on: 2025-06-07, days: 30, kwh: 1051, rate: 11.87, cents: 20189, due_on: 2025-06-29}
    - {id: in_250508, account: 1332-67327, issued_on: 2025-05-08, days: 32, kwh: 1094, rate: 11.87, cents: 20963, due_on: 2025-05-30}
    - {id: in_250406, account: 1332-67327, issued_on: 2025-04-06, days: 31, kwh: 1209, rate: 11.87, cents: 23033, due_on: 2025-04-28}
    - {id: in_250306, account: 1332-67327, issued_on: 2025-03-06, days: 30, kwh: 1287, rate: 11.87, cents: 24437, due_on: 2025-03-28}
    - {id: in_250204, account: 1332-67327, issued_on: 2025-02-04, days: 29, kwh: 1422, rate: 11.87, cents: 26866, due_on: 2025-02-26}
    - {id: in_250106, account: 1332-67327, issued_on: 2025-01-06, days: 31, kwh: 1320, rate: 11.87, cents: 25030, due_on: 2025-01-28}
