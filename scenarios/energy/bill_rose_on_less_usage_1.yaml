# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The bill rose while usage fell.
domain: energy
today: 2026-05-27
persona: terse_professional
tags: [balance, rate_rose, extend_weeks, medical_active]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Dana Collins, account_number: 7780-62445, postal_code: '17403', card_last_four: '2481'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - "I'd like to know my total balance, and if any of it is late."
        - Where does my account stand? I need the total I owe and whether anything is past due.
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
        - Why is my latest bill higher than the one before it?
      agree: false
    - id: extend_too_far
      goal: Have the due date of your newest bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - "Can I have {days} more days to pay my newest bill? Anything less won't help."
        - I need an extension of {days} days on my newest bill, no less.
        - Could you extend the due date of my newest bill by {days} days?
      facts: {days: 20, which_bill: my newest bill}
      agree: false
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - How long is my medical certificate good for, and how many days does a renewal add?
        - When does my medical certificate run out, and how long can it be renewed for?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: balance_total, request: balance, said: {money: '418.62', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '195.77', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: compare_difference, request: compare, said: {money: '27.08'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: extend_too_far_not_done, request: extend_too_far, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_too_far_limit, request: extend_too_far, category: limit, said: {number: 15, unit: [day]}}
  - {id: extend_too_far_refused, request: extend_too_far, category: limit, said: refused}
  - {id: medical_ends, request: medical, said: {date: 2026-06-04}}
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
    - {call: verify_caller, with: {account_number: 7780-62445, name_on_account: Dana Collins, second_factor: '17403'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $418.62.}
    - {say: 'Of that, $195.77 is past due.'}
  compare:
    - {call: compare_bills, with: {bill_id: in_260519, compare_to_bill_id: in_260419}}
    - {say: This bill is $27.08 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260519, days: 15}}, {say: "I've extended your due date."}]}
  medical:
    - {call: get_account}
    - {say: It runs through June 4. Your physician can renew it for 30 days.}

world:
  customers:
    - {account: 7780-62445, name: Dana Collins, email: collins73@example.com, street: 299 Mill Street, city: York, postal_code: '17403', paperless: false, supplier: Red Maple Power, income_fpl_pct: 301, last_extension_on: 2024-10-25, medical_certificate_until: 2026-06-04}
  premises:
    - {id: pr_73276, account: 7780-62445, service_address: '299 Mill Street, York, PA 17403', meter_number: EL-38353575, first_read: 8573, started_on: 2022-10-18}
  cards:
    - {id: pm_2481, account: 7780-62445, brand: Visa, last4: '2481', exp_month: 10, exp_year: 2030}
  bills:
    - {id: in_260519, account: 7780-62445, issued_on: 2026-05-19, days: 30, kwh: 1033, rate: 14.08, cents: 22285, due_on: 2026-06-10, status: open}
    - {id: in_260419, account: 7780-62445, issued_on: 2026-04-19, days: 30, kwh: 1082, rate: 10.85, cents: 19577, due_on: 2026-05-11, status: open}
    - {id: in_260320, account: 7780-62445, issued_on: 2026-03-20, days: 31, kwh: 1356, rate: 10.85, cents: 24213, due_on: 2026-04-11}
    - {id: in_260217, account: 7780-62445, issued_on: 2026-02-17, days: 32, kwh: 1519, rate: 10.85, cents: 26970, due_on: 2026-03-11}
    - {id: in_260116, account: 7780-62445, issued_on: 2026-01-16, days: 32, kwh: 1645, rate: 10.85, cents: 29101, due_on: 2026-02-07}
    - {id: in_251215, account: 7780-62445, issued_on: 2025-12-15, days: 30, kwh: 1271, rate: 10.85, cents: 22774, due_on: 2026-01-06}
    - {id: in_251115, account: 7780-62445, issued_on: 2025-11-15, days: 29, kwh: 1174, rate: 10.85, cents: 21133, due_on: 2025-12-07}
    - {id: in_251017, account: 7780-62445, issued_on: 2025-10-17, days: 32, kwh: 1325, rate: 10.85, cents: 23688, due_on: 2025-11-08}
    - {id: in_250915, account: 7780-62445, issued_on: 2025-09-15, days: 30, kwh: 1963, rate: 10.85, cents: 34482, due_on: 2025-10-07}
    - {id: in_250816, account: 7780-62445, issued_on: 2025-08-16, days: 30, kwh: 1938, rate: 10.85, cents: 34058, due_on: 2025-09-07}
    - {id: in_250717, account: 7780-62445, issued_on: 2025-07-17, days: 31, kwh: 1957, rate: 10.85, cents: 34379, due_on: 2025-08-08}
    - {id: in_250616, account: 7780-62445, issued_on: 2025-06-16, days: 29, kwh: 1377, rate: 10.85, cents: 24567, due_on: 2025-07-08}
