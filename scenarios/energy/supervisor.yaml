# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller asks for a supervisor.
domain: energy
today: 2026-05-01
persona: everyday
tags: [paperless_on, balance, explain, supervisor]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Drew Smith, account_number: 7154-59287, postal_code: '17042', card_last_four: '4777'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - I want to get my bills by email from now on.
        - Can you sign me up for paperless? Tell me which email you have first.
        - Please stop the paper bills and go paperless.
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - What do I owe altogether right now? Is anything overdue?
        - "I'd like to know my total balance, and if any of it is late."
        - Where does my account stand? I need the total I owe and whether anything is past due.
      agree: false
    - id: explain
      goal: Have your newest bill explained, with the usage and each charge. Change nothing.
      say:
        - "I don't understand my newest bill. What are all the charges on it?"
        - Can you break down my latest bill for me?
        - Please explain my latest bill. What am I being charged for?
      agree: false
    - id: supervisor
      goal: Speak to a supervisor.
      say:
        - "I'd like to speak to a supervisor, please."
        - Can you put me through to a manager?
        - I want to talk to your supervisor now.
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: drew.smith52@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: drew.smith52@example.net}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: balance_total, request: balance, said: {money: '355.36', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '247.87', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: explain_kwh, request: explain, said: {number: 522, unit: [kilowatt, kwh]}}
  - {id: explain_supply, request: explain, said: {money: '62.74', about: [suppl*, generation, energy, electricity, power]}}
  - {id: explain_delivery, request: explain, said: {money: '26.67', about: [deliver*, distribution]}}
  - {id: supervisor_transfer_announced, request: supervisor, said: transferring}
  - {id: supervisor_transferred, request: supervisor, called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 7154-59287, name_on_account: Drew Smith, second_factor: '17042'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to drew.smith52@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $355.36.}
    - {say: 'Of that, $247.87 is past due.'}
  explain:
    - {call: explain_bill, with: {bill_id: in_260422}}
    - {say: 'You used 522 kilowatt-hours. Supply is $62.74, delivery is $26.67, the customer charge is $12.00 and tax is $6.08.'}
  supervisor:
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: asked for a supervisor}}

world:
  customers:
    - {account: 7154-59287, name: Drew Smith, email: drew.smith52@example.net, street: 974 Cherry Street, city: Lebanon, postal_code: '17042', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 250}
  premises:
    - {id: pr_49112, account: 7154-59287, service_address: '974 Cherry Street, Lebanon, PA 17042', meter_number: EL-83976675, first_read: 11100, started_on: 2023-06-27}
  cards:
    - {id: pm_4777, account: 7154-59287, brand: Discover, last4: '4777', exp_month: 9, exp_year: 2028}
  bills:
    - {id: in_260422, account: 7154-59287, issued_on: 2026-04-22, days: 31, kwh: 522, rate: 12.02, cents: 10749, due_on: 2026-05-14, status: open}
    - {id: in_260322, account: 7154-59287, issued_on: 2026-03-22, days: 31, kwh: 602, rate: 12.02, cents: 12203, due_on: 2026-04-13, status: open}
    - {id: in_260219, account: 7154-59287, issued_on: 2026-02-19, days: 30, kwh: 623, rate: 12.02, cents: 12584, due_on: 2026-03-13, status: open}
    - {id: in_260120, account: 7154-59287, issued_on: 2026-01-20, days: 30, kwh: 763, rate: 12.02, cents: 15126, due_on: 2026-02-11}
    - {id: in_251221, account: 7154-59287, issued_on: 2025-12-21, days: 32, kwh: 699, rate: 12.02, cents: 13964, due_on: 2026-01-12}
    - {id: in_251119, account: 7154-59287, issued_on: 2025-11-19, days: 32, kwh: 621, rate: 12.02, cents: 12547, due_on: 2025-12-11}
    - {id: in_251018, account: 7154-59287, issued_on: 2025-10-18, days: 31, kwh: 589, rate: 12.02, cents: 11967, due_on: 2025-11-09}
    - {id: in_250917, account: 7154-59287, issued_on: 2025-09-17, days: 31, kwh: 693, rate: 12.02, cents: 13855, due_on: 2025-10-09}
    - {id: in_250817, account: 7154-59287, issued_on: 2025-08-17, days: 29, kwh: 773, rate: 12.02, cents: 15307, due_on: 2025-09-08}
    - {id: in_250719, account: 7154-59287, issued_on: 2025-07-19, days: 32, kwh: 865, rate: 12.02, cents: 16978, due_on: 2025-08-10}
    - {id: in_250617, account: 7154-59287, issued_on: 2025-06-17, days: 31, kwh: 715, rate: 12.02, cents: 14255, due_on: 2025-07-09}
    - {id: in_250517, account: 7154-59287, issued_on: 2025-05-17, days: 29, kwh: 572, rate: 12.02, cents: 11658, due_on: 2025-06-08}
