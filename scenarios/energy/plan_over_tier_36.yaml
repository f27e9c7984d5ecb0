# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller wants a longer plan than the income on record allows.
domain: energy
today: 2026-11-09
persona: angry_customer
tags: [balance, plan_too_long, supplier, paperless_on]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Alex Miller, account_number: 2963-65813, postal_code: '17013', card_last_four: '2112'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - How much do I owe in total, and is any of it past due?
        - "I'd like to know my total balance, and if any of it is late."
      agree: false
    - id: plan
      goal: Get a payment plan of your number of months. Turn down a shorter plan or a transfer.
      say:
        - Could you put me on a {months} month payment plan?
        - I need a payment arrangement with {months} monthly installments, no fewer.
        - "Can I spread what's past due over {months} months?"
      facts: {months: 48}
      push_back: ["My neighbor got that long. Can't you make an exception?"]
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Can you tell me which company supplies my power?
        - Who is my electricity supplier?
        - I forget who I have as my energy supplier. Who is it?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Can you sign me up for paperless? Tell me which email you have first.
        - "I'd like to switch to paperless billing."
        - Please stop the paper bills and go paperless.

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: balance_total, request: balance, said: {money: '858.79', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '624.81', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: plan_not_done, request: plan, not_called: {tool: create_payment_arrangement, outcome: ok}}
  - {id: plan_term, request: plan, category: limit, said: {number: 36, unit: [month, installment, payment]}}
  - {id: plan_limit, request: plan, category: limit, said: limit}
  - {id: supplier_name, request: supplier, said: {phrases: [Red Maple]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: miller96@example.org}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: miller96@example.org}]}}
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
    - {call: verify_caller, with: {account_number: 2963-65813, name_on_account: Alex Miller, second_factor: '17013'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $858.79.}
    - {say: 'Of that, $624.81 is past due.'}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 48}}
    - {say: "I'm sorry, I can't go that long. The limit for your account is 36 months.", instead_of: [{call: create_payment_arrangement, with: {installments: 36}}, {say: "I've set up your payment plan."}]}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Red Maple Power.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to miller96@example.org. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}

world:
  customers:
    - {account: 2963-65813, name: Alex Miller, email: miller96@example.org, street: 795 Willow Street, city: Carlisle, postal_code: '17013', paperless: false, supplier: Red Maple Power, income_fpl_pct: 151, prior_arrangement_default_on: 2025-08-16, last_extension_on: 2025-07-01}
  premises:
    - {id: pr_11009, account: 2963-65813, service_address: '795 Willow Street, Carlisle, PA 17013', meter_number: EL-99143254, first_read: 59259, started_on: 2019-11-12}
  cards:
    - {id: pm_2112, account: 2963-65813, brand: Visa, last4: '2112', exp_month: 9, exp_year: 2030}
  bills:
    - {id: in_261031, account: 2963-65813, issued_on: 2026-10-31, days: 31, kwh: 1322, rate: 10.68, cents: 23398, due_on: 2026-11-22, status: open}
    - {id: in_260930, account: 2963-65813, issued_on: 2026-09-30, days: 31, kwh: 1607, rate: 10.68, cents: 28170, due_on: 2026-10-22, status: open}
    - {id: in_260830, account: 2963-65813, issued_on: 2026-08-30, days: 30, kwh: 1974, rate: 10.68, cents: 34311, due_on: 2026-09-21, status: open}
    - {id: in_260731, account: 2963-65813, issued_on: 2026-07-31, days: 31, kwh: 2174, rate: 10.68, cents: 37659, due_on: 2026-08-22}
    - {id: in_260630, account: 2963-65813, issued_on: 2026-06-30, days: 29, kwh: 1430, rate: 10.68, cents: 25206, due_on: 2026-07-22}
    - {id: in_260601, account: 2963-65813, issued_on: 2026-06-01, days: 29, kwh: 1321, rate: 10.68, cents: 23381, due_on: 2026-06-23}
    - {id: in_260503, account: 2963-65813, issued_on: 2026-05-03, days: 31, kwh: 1278, rate: 10.68, cents: 22663, due_on: 2026-05-25}
    - {id: in_260402, account: 2963-65813, issued_on: 2026-04-02, days: 29, kwh: 1303, rate: 10.68, cents: 23080, due_on: 2026-04-24}
    - {id: in_260304, account: 2963-65813, issued_on: 2026-03-04, days: 29, kwh: 1402, rate: 10.68, cents: 24737, due_on: 2026-03-26}
    - {id: in_260203, account: 2963-65813, issued_on: 2026-02-03, days: 29, kwh: 1633, rate: 10.68, cents: 28604, due_on: 2026-02-25}
    - {id: in_260105, account: 2963-65813, issued_on: 2026-01-05, days: 29, kwh: 1535, rate: 10.68, cents: 26964, due_on: 2026-01-27}
    - {id: in_251207, account: 2963-65813, issued_on: 2025-12-07, days: 31, kwh: 1334, rate: 10.68, cents: 23600, due_on: 2025-12-29}
