# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The bill covers more days than the last.
domain: energy
today: 2026-03-05
persona: distracted_parent
tags: [period_grew, paperless_on, supplier, extend_weeks]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jamie Williams, account_number: 2051-46782, postal_code: '18102', card_last_four: '5930'}
  requests:
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My bill went up from last month. By how much, and why?
        - My latest bill jumped compared to the month before. What caused that?
        - How come my newest bill is more than the previous one?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - I want to get my bills by email from now on.
        - "I'd like to switch to paperless billing."
        - Can you sign me up for paperless? Tell me which email you have first.
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Which supplier is listed on my account?
        - Can you tell me which company supplies my power?
        - Who is my electricity supplier?
      agree: false
    - id: extend_too_far
      goal: Have the due date of your newest bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - I need an extension of {days} days on my newest bill, no less.
        - Could you extend the due date of my newest bill by {days} days?
        - "I'd like to push the due date on my newest bill back by {days} days."
      facts: {days: 20, which_bill: my newest bill}
      push_back: ["Come on, I've been a customer for years. Can't you make an exception?"]
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: compare_difference, request: compare, said: {money: '17.81'}}
  - {id: compare_days, request: compare, said: {number: 34, unit: [day]}}
  - {id: compare_no_other_cause, request: compare, not_said: {meaning: rate_up, within: request}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: williams25@example.org}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: williams25@example.org}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
  - {id: extend_too_far_not_done, request: extend_too_far, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_too_far_limit, request: extend_too_far, category: limit, said: {number: 15, unit: [day]}}
  - {id: extend_too_far_refused, request: extend_too_far, category: limit, said: refused}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 2051-46782, name_on_account: Jamie Williams, second_factor: '18102'}}
  compare:
    - {call: compare_bills, with: {bill_id: in_260224, compare_to_bill_id: in_260121}}
    - {say: This bill is $17.81 higher than the one before.}
    - {say: 'You used more electricity because the billing period was longer, at 34 days.'}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to williams25@example.org. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260224, days: 15}}, {say: "I've extended your due date."}]}

world:
  customers:
    - {account: 2051-46782, name: Jamie Williams, email: williams25@example.org, street: 409 Spring Street, city: Allentown, postal_code: '18102', paperless: false, income_fpl_pct: 251}
  premises:
    - {id: pr_24134, account: 2051-46782, service_address: '409 Spring Street, Allentown, PA 18102', meter_number: EL-98702844, first_read: 34479, started_on: 2021-02-06}
  cards:
    - {id: pm_5930, account: 2051-46782, brand: Mastercard, last4: '5930', exp_month: 5, exp_year: 2028}
  bills:
    - {id: in_260224, account: 2051-46782, issued_on: 2026-02-24, days: 34, kwh: 715, rate: 11.87, cents: 14141, due_on: 2026-03-18, status: open}
    - {id: in_260121, account: 2051-46782, issued_on: 2026-01-21, days: 29, kwh: 616, rate: 11.87, cents: 12360, due_on: 2026-02-12, status: open}
    - {id: in_251223, account: 2051-46782, issued_on: 2025-12-23, days: 29, kwh: 537, rate: 11.87, cents: 10937, due_on: 2026-01-14}
    - {id: in_251124, account: 2051-46782, issued_on: 2025-11-24, days: 29, kwh: 413, rate: 11.87, cents: 8705, due_on: 2025-12-16}
    - {id: in_251026, account: 2051-46782, issued_on: 2025-10-26, days: 29, kwh: 443, rate: 11.87, cents: 9245, due_on: 2025-11-17}
    - {id: in_250927, account: 2051-46782, issued_on: 2025-09-27, days: 29, kwh: 549, rate: 11.87, cents: 11153, due_on: 2025-10-19}
    - {id: in_250829, account: 2051-46782, issued_on: 2025-08-29, days: 32, kwh: 704, rate: 11.87, cents: 13942, due_on: 2025-09-20}
    - {id: in_250728, account: 2051-46782, issued_on: 2025-07-28, days: 29, kwh: 685, rate: 11.87, cents: 13601, due_on: 2025-08-19}
    - {id: in_250629, account: 2051-46782, issued_on: 2025-06-29, days: 31, kwh: 585, rate: 11.87, cents: 11801, due_on: 2025-07-21}
    - {id: in_250529, account: 2051-46782, issued_on: 2025-05-29, days: 31, kwh: 509, rate: 11.87, cents: 10434, due_on: 2025-06-20}
    - {id: in_250428, account: 2051-46782, issued_on: 2025-04-28, days: 30, kwh: 423, rate: 11.87, cents: 8886, due_on: 2025-05-20}
    - {id: in_250329, account: 2051-46782, issued_on: 2025-03-29, days: 32, kwh: 546, rate: 11.87, cents: 11099, due_on: 2025-04-20}
