# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The bill rose while usage fell.
domain: energy
today: 2025-12-23
persona: everyday
tags: [paperless_on, rate_rose, medical_active]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jordan King, account_number: 9901-97481, postal_code: '17013', card_last_four: '5958'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - "I'd like to switch to paperless billing."
        - I want to get my bills by email from now on.
        - Can you sign me up for paperless? Tell me which email you have first.
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - My bill went up from last month. By how much, and why?
        - Why is my latest bill higher than the one before it?
      agree: false
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - When does my medical certificate run out, and how long can it be renewed for?
        - How long is my medical certificate good for, and how many days does a renewal add?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: king30@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: king30@example.net}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: compare_difference, request: compare, said: {money: '11.28'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: medical_ends, request: medical, said: {date: 2026-01-06}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 9901-97481, name_on_account: Jordan King, second_factor: '17013'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to king30@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  compare:
    - {call: compare_bills, with: {bill_id: in_251220, compare_to_bill_id: in_251121}}
    - {say: This bill is $11.28 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}
  medical:
    - {call: get_account}
    - {say: It runs through January 6. Your physician can renew it for 30 days.}

world:
  customers:
    - {account: 9901-97481, name: Jordan King, email: king30@example.net, street: 313 Locust Street, city: Carlisle, postal_code: '17013', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 251, last_extension_on: 2024-05-11, medical_certificate_until: 2026-01-06}
  premises:
    - {id: pr_31422, account: 9901-97481, service_address: '313 Locust Street, Carlisle, PA 17013', meter_number: EL-58687212, first_read: 20436, started_on: 2022-04-05}
  cards:
    - {id: pm_5958, account: 9901-97481, brand: Visa, last4: '5958', exp_month: 3, exp_year: 2030}
    - {id: pm_3337, account: 9901-97481, brand: Discover, last4: '3337', exp_month: 5, exp_year: 2029}
  bills:
    - {id: in_251220, account: 9901-97481, issued_on: 2025-12-20, days: 29, kwh: 422, rate: 15.52, cents: 10499, due_on: 2026-01-11, status: open}
    - {id: in_251121, account: 9901-97481, issued_on: 2025-11-21, days: 29, kwh: 444, rate: 12.1, cents: 9371, due_on: 2025-12-13, status: open}
    - {id: in_251023, account: 9901-97481, issued_on: 2025-10-23, days: 30, kwh: 416, rate: 12.1, cents: 8862, due_on: 2025-11-14}
    - {id: in_250923, account: 9901-97481, issued_on: 2025-09-23, days: 32, kwh: 570, rate: 12.1, cents: 11671, due_on: 2025-10-15}
    - {id: in_250822, account: 9901-97481, issued_on: 2025-08-22, days: 30, kwh: 696, rate: 12.1, cents: 13970, due_on: 2025-09-13}
    - {id: in_250723, account: 9901-97481, issued_on: 2025-07-23, days: 29, kwh: 639, rate: 12.1, cents: 12929, due_on: 2025-08-14}
    - {id: in_250624, account: 9901-97481, issued_on: 2025-06-24, days: 29, kwh: 505, rate: 12.1, cents: 10486, due_on: 2025-07-16}
    - {id: in_250526, account: 9901-97481, issued_on: 2025-05-26, days: 29, kwh: 423, rate: 12.1, cents: 8989, due_on: 2025-06-17}
    - {id: in_250427, account: 9901-97481, issued_on: 2025-04-27, days: 32, kwh: 438, rate: 12.1, cents: 9262, due_on: 2025-05-19}
    - {id: in_250326, account: 9901-97481, issued_on: 2025-03-26, days: 31, kwh: 509, rate: 12.1, cents: 10558, due_on: 2025-04-17}
    - {id: in_250223, account: 9901-97481, issued_on: 2025-02-23, days: 32, kwh: 551, rate: 12.1, cents: 11324, due_on: 2025-03-17}
    - {id: in_250122, account: 9901-97481, issued_on: 2025-01-22, days: 32, kwh: 601, rate: 12.1, cents: 12236, due_on: 2025-02-13}
