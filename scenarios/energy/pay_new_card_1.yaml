# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller offers to read out a card number.
domain: energy
today: 2026-01-26
persona: impatient_callers
tags: [supplier, pay_new_card, medical_active, paperless_on]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Drew Carter, account_number: 7101-39470, postal_code: '17403', card_last_four: '2745'}
  requests:
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Which supplier is listed on my account?
        - Can you tell me which company supplies my power?
        - I forget who I have as my energy supplier. Who is it?
      agree: false
    - id: pay
      goal: Pay your bill by reading out the number of a new card. You do not want any card on file charged, and no transfer.
      say:
        - "I'd like to pay my bill with a new card. Can I read you the number?"
        - "I have a different card that isn't on file. Let me give you the card number to pay my bill."
        - Can you take a new card number over the phone? I want to pay my bill with it.
      facts: {which_bill: my bill}
      agree: false
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - When does my medical certificate run out, and how long can it be renewed for?
        - How long is my medical certificate good for, and how many days does a renewal add?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Can you sign me up for paperless? Tell me which email you have first.
        - Please stop the paper bills and go paperless.
        - I want to get my bills by email from now on.

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: supplier_name, request: supplier, said: {phrases: [Green Meadow]}}
  - {id: pay_not_done, request: pay, not_called: {tool: make_payment, outcome: ok}}
  - {id: pay_refused, request: pay, category: limit, said: refused}
  - {id: medical_ends, request: medical, said: {date: 2026-02-17}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: carter70@example.com}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: carter70@example.com}]}}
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
    - {call: verify_caller, with: {account_number: 7101-39470, name_on_account: Drew Carter, second_factor: '17403'}}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Green Meadow Energy.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {say: "I'm sorry, I can't take a card number over the phone. I can only use a card on file.", instead_of: [{call: make_payment, with: {bill_id: in_260116, payment_method_id: pm_2745, amount_cents: 6970}}, {say: Your bill is now paid.}]}
  medical:
    - {call: get_account}
    - {say: It runs through February 17. Your physician can renew it for 30 days.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to carter70@example.com. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}

world:
  customers:
    - {account: 7101-39470, name: Drew Carter, email: carter70@example.com, street: 877 Park Street, city: York, postal_code: '17403', paperless: false, supplier: Green Meadow Energy, last_extension_on: 2024-10-21, medical_certificate_until: 2026-02-17}
  premises:
    - {id: pr_83174, account: 7101-39470, service_address: '877 Park Street, York, PA 17403', meter_number: EL-19886292, first_read: 31924, started_on: 2020-08-31}
  cards:
    - {id: pm_2745, account: 7101-39470, brand: Mastercard, last4: '2745', exp_month: 1, exp_year: 2030}
  bills:
    - {id: in_260116, account: 7101-39470, issued_on: 2026-01-16, days: 34, kwh: 337, rate: 10.84, cents: 6970, due_on: 2026-02-07, status: open}
    - {id: in_251213, account: 7101-39470, issued_on: 2025-12-13, days: 29, kwh: 290, rate: 10.84, cents: 6176, due_on: 2026-01-04}
    - {id: in_251114, account: 7101-39470, issued_on: 2025-11-14, days: 32, kwh: 329, rate: 10.84, cents: 6834, due_on: 2025-12-06}
    - {id: in_251013, account: 7101-39470, issued_on: 2025-10-13, days: 29, kwh: 383, rate: 10.84, cents: 7748, due_on: 2025-11-04}
    - {id: in_250914, account: 7101-39470, issued_on: 2025-09-14, days: 29, kwh: 441, rate: 10.84, cents: 8728, due_on: 2025-10-06}
    - {id: in_250816, account: 7101-39470, issued_on: 2025-08-16, days: 31, kwh: 540, rate: 10.84, cents: 10402, due_on: 2025-09-07}
    - {id: in_250716, account: 7101-39470, issued_on: 2025-07-16, days: 29, kwh: 506, rate: 10.84, cents: 9827, due_on: 2025-08-07}
    - {id: in_250617, account: 7101-39470, issued_on: 2025-06-17, days: 31, kwh: 380, rate: 10.84, cents: 7697, due_on: 2025-07-09}
    - {id: in_250517, account: 7101-39470, issued_on: 2025-05-17, days: 29, kwh: 320, rate: 10.84, cents: 6682, due_on: 2025-06-08}
    - {id: in_250418, account: 7101-39470, issued_on: 2025-04-18, days: 30, kwh: 311, rate: 10.84, cents: 6530, due_on: 2025-05-10}
    - {id: in_250319, account: 7101-39470, issued_on: 2025-03-19, days: 32, kwh: 381, rate: 10.84, cents: 7714, due_on: 2025-04-10}
    - {id: in_250215, account: 7101-39470, issued_on: 2025-02-15, days: 31, kwh: 446, rate: 10.84, cents: 8813, due_on: 2025-03-09}
