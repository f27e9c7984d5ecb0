# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The bill covers more days than the last.
domain: energy
today: 2026-05-19
persona: everyday
tags: [supplier, medical_none, period_grew]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Dana Young, account_number: 6387-27735, postal_code: '19601', card_last_four: '8225'}
  requests:
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Can you tell me which company supplies my power?
        - Who is my electricity supplier?
        - I forget who I have as my energy supplier. Who is it?
      agree: false
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - What does my record say about a medical certificate?
        - Can you check if my account shows a medical certificate, and until when?
        - Is there a current medical certificate on my account?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My bill went up from last month. By how much, and why?
        - My latest bill jumped compared to the month before. What caused that?
        - Why is my latest bill higher than the one before it?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: supplier_name, request: supplier, said: {phrases: [Green Meadow]}}
  - {id: medical_none, request: medical, said: no_certificate}
  - {id: compare_difference, request: compare, said: {money: '37.05'}}
  - {id: compare_days, request: compare, said: {number: 34, unit: [day]}}
  - {id: compare_no_other_cause, request: compare, not_said: {meaning: rate_up, within: request}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 6387-27735, name_on_account: Dana Young, second_factor: '19601'}}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Green Meadow Energy.}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  compare:
    - {call: compare_bills, with: {bill_id: in_260515, compare_to_bill_id: in_260411}}
    - {say: This bill is $37.05 higher than the one before.}
    - {say: 'You used more electricity because the billing period was longer, at 34 days.'}

world:
  customers:
    - {account: 6387-27735, name: Dana Young, email: dana.young34@example.net, street: 603 Locust Street, city: Reading, postal_code: '19601', paperless: true, supplier: Green Meadow Energy, income_fpl_pct: 150}
  premises:
    - {id: pr_51321, account: 6387-27735, service_address: '603 Locust Street, Reading, PA 19601', meter_number: EL-45958467, first_read: 43663, started_on: 2017-08-22}
  cards:
    - {id: pm_8225, account: 6387-27735, brand: Discover, last4: '8225', exp_month: 8, exp_year: 2028}
  bills:
    - {id: in_260515, account: 6387-27735, issued_on: 2026-05-15, days: 34, kwh: 1375, rate: 13.09, cents: 27799, due_on: 2026-06-06, status: open}
    - {id: in_260411, account: 6387-27735, issued_on: 2026-04-11, days: 29, kwh: 1183, rate: 13.09, cents: 24094, due_on: 2026-05-03}
    - {id: in_260313, account: 6387-27735, issued_on: 2026-03-13, days: 29, kwh: 1253, rate: 13.09, cents: 25445, due_on: 2026-04-04}
    - {id: in_260212, account: 6387-27735, issued_on: 2026-02-12, days: 31, kwh: 1441, rate: 13.09, cents: 29073, due_on: 2026-03-06}
    - {id: in_260112, account: 6387-27735, issued_on: 2026-01-12, days: 32, kwh: 1447, rate: 13.09, cents: 29187, due_on: 2026-02-03}
    - {id: in_251211, account: 6387-27735, issued_on: 2025-12-11, days: 32, kwh: 1080, rate: 13.09, cents: 22107, due_on: 2026-01-02}
    - {id: in_251109, account: 6387-27735, issued_on: 2025-11-09, days: 30, kwh: 1069, rate: 13.09, cents: 21895, due_on: 2025-12-01}
    - {id: in_251010, account: 6387-27735, issued_on: 2025-10-10, days: 30, kwh: 1307, rate: 13.09, cents: 26487, due_on: 2025-11-01}
    - {id: in_250910, account: 6387-27735, issued_on: 2025-09-10, days: 29, kwh: 1602, rate: 13.09, cents: 32177, due_on: 2025-10-02}
    - {id: in_250812, account: 6387-27735, issued_on: 2025-08-12, days: 32, kwh: 1862, rate: 13.09, cents: 37194, due_on: 2025-09-03}
    - {id: in_250711, account: 6387-27735, issued_on: 2025-07-11, days: 31, kwh: 1339, rate: 13.09, cents: 27104, due_on: 2025-08-02}
    - {id: in_250610, account: 6387-27735, issued_on: 2025-06-10, days: 30, kwh: 1089, rate: 13.09, cents: 22281, due_on: 2025-07-02}
