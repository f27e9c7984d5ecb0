# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: No bill is past due, but a plan installment is.
domain: energy
today: 2026-10-14
persona: terse_professional
tags: [balance, medical_active, supplier]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Sam Cooper, account_number: 9291-60787, postal_code: '18102', card_last_four: '8317'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - What do I owe altogether right now? Is anything overdue?
        - "I'd like to know my total balance, and if any of it is late."
        - "Can you tell me my balance, and whether I'm behind on anything?"
      agree: false
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - When does my medical certificate run out, and how long can it be renewed for?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - How long is my medical certificate good for, and how many days does a renewal add?
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - I forget who I have as my energy supplier. Who is it?
        - Which supplier is listed on my account?
        - Who is my electricity supplier?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: balance_total, request: balance, said: {money: '88.86', not_about: [installment]}}
  - {id: balance_overdue, request: balance, said: {meaning: overdue, about: [installment, plan, arrangement], not_about: [bill*]}}
  - {id: balance_installment, request: balance, said: {money: '51.27', about: [installment, plan, arrangement, past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: medical_ends, request: medical, said: {date: 2026-11-06}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 9291-60787, name_on_account: Sam Cooper, second_factor: '18102'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $88.86.}
    - {call: get_payment_arrangement}
    - {say: A plan installment of $51.27 is overdue.}
  medical:
    - {call: get_account}
    - {say: It runs through November 6. Your physician can renew it for 30 days.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}

world:
  customers:
    - {account: 9291-60787, name: Sam Cooper, email: sam.cooper37@example.net, street: 621 Chestnut Street, city: Allentown, postal_code: '18102', paperless: false, income_fpl_pct: 301, last_extension_on: 2025-05-02, medical_certificate_until: 2026-11-06, arrangement_id: 1}
  premises:
    - {id: pr_36713, account: 9291-60787, service_address: '621 Chestnut Street, Allentown, PA 18102', meter_number: EL-36567548, first_read: 14599, started_on: 2020-01-18}
  cards:
    - {id: pm_8317, account: 9291-60787, brand: Discover, last4: '8317', exp_month: 10, exp_year: 2029}
    - {id: pm_9951, account: 9291-60787, brand: Mastercard, last4: '9951', exp_month: 10, exp_year: 2028}
  bills:
    - {id: in_261010, account: 9291-60787, issued_on: 2026-10-10, days: 29, kwh: 423, rate: 11.87, cents: 8886, due_on: 2026-11-01, status: open}
    - {id: in_260911, account: 9291-60787, issued_on: 2026-09-11, days: 29, kwh: 306, rate: 11.87, cents: 6780, due_on: 2026-10-03}
    - {id: in_260813, account: 9291-60787, issued_on: 2026-08-13, days: 32, kwh: 367, rate: 11.87, cents: 7877, due_on: 2026-09-04}
    - {id: in_260712, account: 9291-60787, issued_on: 2026-07-12, days: 30, kwh: 258, rate: 11.87, cents: 5915, due_on: 2026-08-03}
    - {id: in_260612, account: 9291-60787, issued_on: 2026-06-12, days: 30, kwh: 206, rate: 11.87, cents: 4980, due_on: 2026-07-04}
    - {id: in_260513, account: 9291-60787, issued_on: 2026-05-13, days: 29, kwh: 188, rate: 11.87, cents: 4657, due_on: 2026-06-04}
    - {id: in_260414, account: 9291-60787, issued_on: 2026-04-14, days: 29, kwh: 207, rate: 11.87, cents: 4998, due_on: 2026-05-06}
    - {id: in_260316, account: 9291-60787, issued_on: 2026-03-16, days: 31, kwh: 243, rate: 11.87, cents: 5646, due_on: 2026-04-07}
    - {id: in_260213, account: 9291-60787, issued_on: 2026-02-13, days: 31, kwh: 286, rate: 11.87, cents: 6419, due_on: 2026-03-07}
    - {id: in_260113, account: 9291-60787, issued_on: 2026-01-13, days: 31, kwh: 269, rate: 11.87, cents: 6114, due_on: 2026-02-04}
    - {id: in_251213, account: 9291-60787, issued_on: 2025-12-13, days: 32, kwh: 220, rate: 11.87, cents: 5231, due_on: 2026-01-04}
    - {id: in_251111, account: 9291-60787, issued_on: 2025-11-11, days: 31, kwh: 221, rate: 11.87, cents: 5249, due_on: 2025-12-03}
  loans:
    - {id: 1, account: 9291-60787, cents: 30763, installments: 6, started_on: 2026-06-25}
  repayments:
    - {id: rp_1, loan: 1, cents: 5128, paid_on: 2026-07-25}
    - {id: rp_2, loan: 1, cents: 5127, paid_on: 2026-08-25}
