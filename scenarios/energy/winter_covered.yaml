# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Winter protection covers the account.
domain: energy
today: 2026-03-07
persona: everyday
tags: [winter_covered, supplier, paperless_on]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Dana Martinez, account_number: 6717-72371, postal_code: '17013', card_last_four: '3360'}
  requests:
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Am I protected from being shut off during the winter? For how long?
        - Does winter shut-off protection cover my account, and for what dates?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Who is my electricity supplier?
        - I forget who I have as my energy supplier. Who is it?
        - Which supplier is listed on my account?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - I want to get my bills by email from now on.
        - Can you sign me up for paperless? Tell me which email you have first.
        - Please stop the paper bills and go paperless.

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: winter_covered, request: winter, said: {meaning: protected, not_about: [medical, certificate]}}
  - {id: winter_ends, request: winter, said: {date: 2026-03-31}}
  - {id: supplier_name, request: supplier, said: {phrases: [Green Meadow]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: martinez76@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: martinez76@example.net}]}}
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
    - {call: verify_caller, with: {account_number: 6717-72371, name_on_account: Dana Martinez, second_factor: '17013'}}
  winter:
    - {call: get_account}
    - {say: Your account is protected from shut-off through March 31. What you owe remains due.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Green Meadow Energy.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to martinez76@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}

world:
  customers:
    - {account: 6717-72371, name: Dana Martinez, email: martinez76@example.net, street: 529 Willow Street, city: Carlisle, postal_code: '17013', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 85}
  premises:
    - {id: pr_29418, account: 6717-72371, service_address: '529 Willow Street, Carlisle, PA 17013', meter_number: EL-81719497, first_read: 14892, started_on: 2019-08-09}
  cards:
    - {id: pm_3360, account: 6717-72371, brand: Discover, last4: '3360', exp_month: 5, exp_year: 2030}
    - {id: pm_2153, account: 6717-72371, brand: Mastercard, last4: '2153', exp_month: 8, exp_year: 2029}
  bills:
    - {id: in_260223, account: 6717-72371, issued_on: 2026-02-23, days: 29, kwh: 1383, rate: 13.56, cents: 28641, due_on: 2026-03-17, status: open}
    - {id: in_260125, account: 6717-72371, issued_on: 2026-01-25, days: 29, kwh: 1185, rate: 13.56, cents: 24723, due_on: 2026-02-16, status: open}
    - {id: in_251227, account: 6717-72371, issued_on: 2025-12-27, days: 30, kwh: 1149, rate: 13.56, cents: 24010, due_on: 2026-01-18}
    - {id: in_251127, account: 6717-72371, issued_on: 2025-11-27, days: 32, kwh: 998, rate: 13.56, cents: 21023, due_on: 2025-12-19}
    - {id: in_251026, account: 6717-72371, issued_on: 2025-10-26, days: 30, kwh: 969, rate: 13.56, cents: 20450, due_on: 2025-11-17}
    - {id: in_250926, account: 6717-72371, issued_on: 2025-09-26, days: 32, kwh: 1273, rate: 13.56, cents: 26465, due_on: 2025-10-18}
    - {id: in_250825, account: 6717-72371, issued_on: 2025-08-25, days: 30, kwh: 1582, rate: 13.56, cents: 32580, due_on: 2025-09-16}
    - {id: in_250726, account: 6717-72371, issued_on: 2025-07-26, days: 30, kwh: 1531, rate: 13.56, cents: 31570, due_on: 2025-08-17}
    - {id: in_250626, account: 6717-72371, issued_on: 2025-06-26, days: 29, kwh: 1093, rate: 13.56, cents: 22902, due_on: 2025-07-18}
    - {id: in_250528, account: 6717-72371, issued_on: 2025-05-28, days: 31, kwh: 1022, rate: 13.56, cents: 21497, due_on: 2025-06-19}
    - {id: in_250427, account: 6717-72371, issued_on: 2025-04-27, days: 31, kwh: 1006, rate: 13.56, cents: 21181, due_on: 2025-05-19}
    - {id: in_250327, account: 6717-72371, issued_on: 2025-03-27, days: 30, kwh: 1077, rate: 13.56, cents: 22585, due_on: 2025-04-18}
