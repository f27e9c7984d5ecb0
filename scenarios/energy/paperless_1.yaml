# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Paperless billing needs the address read back.
domain: energy
today: 2025-12-19
persona: distracted_parent
tags: [supplier, paperless_on, rate_rose]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Taylor Davis, account_number: 3440-48271, postal_code: '17042', card_last_four: '6627'}
  requests:
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Can you tell me which company supplies my power?
        - Which supplier is listed on my account?
        - Who is my electricity supplier?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - I want to get my bills by email from now on.
        - Can you sign me up for paperless? Tell me which email you have first.
        - Please stop the paper bills and go paperless.
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My bill went up from last month. By how much, and why?
        - How come my newest bill is more than the previous one?
        - Why is my latest bill higher than the one before it?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: supplier_name, request: supplier, said: {phrases: [North Harbor]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: davis77@example.com}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: davis77@example.com}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: compare_difference, request: compare, said: {money: '9.98'}}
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
    - {call: verify_caller, with: {account_number: 3440-48271, name_on_account: Taylor Davis, second_factor: '17042'}}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is North Harbor Energy.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to davis77@example.com. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  compare:
    - {call: compare_bills, with: {bill_id: in_251214, compare_to_bill_id: in_251114}}
    - {say: This bill is $9.98 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}

world:
  customers:
    - {account: 3440-48271, name: Taylor Davis, email: davis77@example.com, street: 659 Market Street, city: Lebanon, postal_code: '17042', paperless: false, supplier: North Harbor Energy, income_fpl_pct: 301}
  premises:
    - {id: pr_26092, account: 3440-48271, service_address: '659 Market Street, Lebanon, PA 17042', meter_number: EL-52730618, first_read: 15039, started_on: 2015-01-17}
  cards:
    - {id: pm_6627, account: 3440-48271, brand: Mastercard, last4: '6627', exp_month: 12, exp_year: 2027}
    - {id: pm_4501, account: 3440-48271, brand: Visa, last4: '4501', exp_month: 11, exp_year: 2030}
  bills:
    - {id: in_251214, account: 3440-48271, issued_on: 2025-12-14, days: 30, kwh: 473, rate: 17.11, cents: 12413, due_on: 2026-01-05, status: open}
    - {id: in_251114, account: 3440-48271, issued_on: 2025-11-14, days: 30, kwh: 506, rate: 13.8, cents: 11415, due_on: 2025-12-06, status: open}
    - {id: in_251015, account: 3440-48271, issued_on: 2025-10-15, days: 30, kwh: 611, rate: 13.8, cents: 13519, due_on: 2025-11-06, status: open}
    - {id: in_250915, account: 3440-48271, issued_on: 2025-09-15, days: 31, kwh: 803, rate: 13.8, cents: 17367, due_on: 2025-10-07}
    - {id: in_250815, account: 3440-48271, issued_on: 2025-08-15, days: 29, kwh: 729, rate: 13.8, cents: 15884, due_on: 2025-09-06}
    - {id: in_250717, account: 3440-48271, issued_on: 2025-07-17, days: 30, kwh: 752, rate: 13.8, cents: 16346, due_on: 2025-08-08}
    - {id: in_250617, account: 3440-48271, issued_on: 2025-06-17, days: 32, kwh: 629, rate: 13.8, cents: 13880, due_on: 2025-07-09}
    - {id: in_250516, account: 3440-48271, issued_on: 2025-05-16, days: 30, kwh: 513, rate: 13.8, cents: 11554, due_on: 2025-06-07}
    - {id: in_250416, account: 3440-48271, issued_on: 2025-04-16, days: 32, kwh: 574, rate: 13.8, cents: 12777, due_on: 2025-05-08}
    - {id: in_250315, account: 3440-48271, issued_on: 2025-03-15, days: 32, kwh: 631, rate: 13.8, cents: 13920, due_on: 2025-04-06}
    - {id: in_250211, account: 3440-48271, issued_on: 2025-02-11, days: 30, kwh: 635, rate: 13.8, cents: 14000, due_on: 2025-03-05}
    - {id: in_250112, account: 3440-48271, issued_on: 2025-01-12, days: 32, kwh: 629, rate: 13.8, cents: 13880, due_on: 2025-02-03}
