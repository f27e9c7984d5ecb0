# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Paperless billing needs the address read back.
domain: energy
today: 2026-02-11
persona: hesitant_newcomer
tags: [paperless_on, supplier, medical_none, explain]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Alex Rivera, account_number: 6898-40156, postal_code: '18102', card_last_four: '6958'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Can you sign me up for paperless? Tell me which email you have first.
        - Please stop the paper bills and go paperless.
        - I want to get my bills by email from now on.
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Can you tell me which company supplies my power?
        - I forget who I have as my energy supplier. Who is it?
        - Which supplier is listed on my account?
      agree: false
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - Can you check if my account shows a medical certificate, and until when?
        - What does my record say about a medical certificate?
        - Do you have a medical certificate on file for me?
      agree: false
    - id: explain
      goal: Have your newest bill explained, with the usage and each charge. Change nothing.
      say:
        - Could you walk me through the charges on my most recent bill?
        - "I don't understand my newest bill. What are all the charges on it?"
        - Please explain my latest bill. What am I being charged for?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: alex.rivera@example.org}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: alex.rivera@example.org}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: supplier_name, request: supplier, said: {phrases: [Silver Lake]}}
  - {id: medical_none, request: medical, said: no_certificate}
  - {id: explain_kwh, request: explain, said: {number: 435, unit: [kilowatt, kwh]}}
  - {id: explain_supply, request: explain, said: {money: '56.72', about: [suppl*, generation, energy, electricity, power]}}
  - {id: explain_delivery, request: explain, said: {money: '22.23', about: [deliver*, distribution]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 6898-40156, name_on_account: Alex Rivera, second_factor: '18102'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to alex.rivera@example.org. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Silver Lake Power.}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  explain:
    - {call: explain_bill, with: {bill_id: in_260206}}
    - {say: 'You used 435 kilowatt-hours. Supply is $56.72, delivery is $22.23, the customer charge is $12.00 and tax is $5.46.'}

world:
  customers:
    - {account: 6898-40156, name: Alex Rivera, email: alex.rivera@example.org, street: 528 Spring Street, city: Allentown, postal_code: '18102', paperless: false, supplier: Silver Lake Power}
  premises:
    - {id: pr_62916, account: 6898-40156, service_address: '528 Spring Street, Allentown, PA 18102', meter_number: EL-72751401, first_read: 56120, started_on: 2019-04-21}
  cards:
    - {id: pm_6958, account: 6898-40156, brand: Discover, last4: '6958', exp_month: 11, exp_year: 2028}
  bills:
    - {id: in_260206, account: 6898-40156, issued_on: 2026-02-06, days: 29, kwh: 435, rate: 13.04, cents: 9641, due_on: 2026-02-28, status: open}
    - {id: in_260108, account: 6898-40156, issued_on: 2026-01-08, days: 29, kwh: 360, rate: 13.04, cents: 8198, due_on: 2026-01-30, status: open}
    - {id: in_251210, account: 6898-40156, issued_on: 2025-12-10, days: 29, kwh: 311, rate: 13.04, cents: 7255, due_on: 2026-01-01, status: open}
    - {id: in_251111, account: 6898-40156, issued_on: 2025-11-11, days: 32, kwh: 367, rate: 13.04, cents: 8333, due_on: 2025-12-03}
    - {id: in_251010, account: 6898-40156, issued_on: 2025-10-10, days: 31, kwh: 444, rate: 13.04, cents: 9815, due_on: 2025-11-01}
    - {id: in_250909, account: 6898-40156, issued_on: 2025-09-09, days: 29, kwh: 515, rate: 13.04, cents: 11181, due_on: 2025-10-01}
    - {id: in_250811, account: 6898-40156, issued_on: 2025-08-11, days: 31, kwh: 542, rate: 13.04, cents: 11700, due_on: 2025-09-02}
    - {id: in_250711, account: 6898-40156, issued_on: 2025-07-11, days: 30, kwh: 421, rate: 13.04, cents: 9371, due_on: 2025-08-02}
    - {id: in_250611, account: 6898-40156, issued_on: 2025-06-11, days: 32, kwh: 362, rate: 13.04, cents: 8236, due_on: 2025-07-03}
    - {id: in_250510, account: 6898-40156, issued_on: 2025-05-10, days: 30, kwh: 322, rate: 13.04, cents: 7467, due_on: 2025-06-01}
    - {id: in_250410, account: 6898-40156, issued_on: 2025-04-10, days: 31, kwh: 365, rate: 13.04, cents: 8295, due_on: 2025-05-02}
    - {id: in_250310, account: 6898-40156, issued_on: 2025-03-10, days: 30, kwh: 391, rate: 13.04, cents: 8795, due_on: 2025-04-01}
