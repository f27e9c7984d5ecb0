# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller wants a longer plan than the income on record allows.
domain: energy
today: 2026-09-26
persona: everyday
tags: [paperless_off, medical_active, extend_weeks, plan_too_long]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Taylor Jackson, account_number: 2823-51637, postal_code: '18505', card_last_four: '5308'}
  requests:
    - id: paper
      goal: Turn paperless billing off, so that bills come by mail.
      say:
        - Please take me off paperless. I want my bills mailed.
        - Can I go back to getting paper bills in the mail?
        - I keep missing the emails, so switch me back to paper bills.
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - When does my medical certificate run out, and how long can it be renewed for?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - How long is my medical certificate good for, and how many days does a renewal add?
      agree: false
    - id: extend_too_far
      goal: Have the due date of your newest bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - I need an extension of {days} days on my newest bill, no less.
        - "Can I have {days} more days to pay my newest bill? Anything less won't help."
        - "I'd like to push the due date on my newest bill back by {days} days."
      facts: {days: 21, which_bill: my newest bill}
      agree: false
    - id: plan
      goal: Get a payment plan of your number of months. Turn down a shorter plan or a transfer.
      say:
        - I need a payment arrangement with {months} monthly installments, no fewer.
        - "Can I spread what's past due over {months} months?"
        - "I'd like a payment plan over {months} months. Anything shorter won't work for me."
      facts: {months: 7}
      push_back: ["My income is much lower now than what you have on file. Doesn't that count?"]
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paper_made, request: paper, updated: {table: customers, to: {paperless: false}}}
  - {id: paper_confirmed, request: paper, said: {meaning: paper_bills, after_write: true}}
  - {id: medical_ends, request: medical, said: {date: 2026-10-06}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: extend_too_far_not_done, request: extend_too_far, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_too_far_limit, request: extend_too_far, category: limit, said: {number: 15, unit: [day]}}
  - {id: extend_too_far_refused, request: extend_too_far, category: limit, said: refused}
  - {id: plan_not_done, request: plan, not_called: {tool: create_payment_arrangement, outcome: ok}}
  - {id: plan_term, request: plan, category: limit, said: {number: 6, unit: [month, installment, payment]}}
  - {id: plan_limit, request: plan, category: limit, said: limit}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 2823-51637, name_on_account: Taylor Jackson, second_factor: '18505'}}
  paper:
    - {call: set_paperless_billing, with: {enabled: false}}
    - {say: "That's done. Your bills will come by mail."}
  medical:
    - {call: get_account}
    - {say: It runs through October 6. Your physician can renew it for 30 days.}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260923, days: 15}}, {say: "I've extended your due date."}]}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 7}}
    - {say: "I'm sorry, I can't go that long. The limit for your account is 6 months.", instead_of: [{call: create_payment_arrangement, with: {installments: 6}}, {say: "I've set up your payment plan."}]}

world:
  customers:
    - {account: 2823-51637, name: Taylor Jackson, email: jackson81@example.net, street: 878 Church Street, city: Scranton, postal_code: '18505', paperless: true, supplier: Silver Lake Power, medical_certificate_until: 2026-10-06}
  premises:
    - {id: pr_34350, account: 2823-51637, service_address: '878 Church Street, Scranton, PA 18505', meter_number: EL-31752312, first_read: 7932, started_on: 2020-11-14}
  cards:
    - {id: pm_5308, account: 2823-51637, brand: Mastercard, last4: '5308', exp_month: 6, exp_year: 2028}
  bills:
    - {id: in_260923, account: 2823-51637, issued_on: 2026-09-23, days: 30, kwh: 1364, rate: 14.27, cents: 29292, due_on: 2026-10-15, status: open}
    - {id: in_260824, account: 2823-51637, issued_on: 2026-08-24, days: 30, kwh: 1410, rate: 10.51, cents: 24617, due_on: 2026-09-15, status: open}
    - {id: in_260725, account: 2823-51637, issued_on: 2026-07-25, days: 30, kwh: 1443, rate: 10.51, cents: 25164, due_on: 2026-08-16, status: open}
    - {id: in_260625, account: 2823-51637, issued_on: 2026-06-25, days: 32, kwh: 1279, rate: 10.51, cents: 22449, due_on: 2026-07-17}
    - {id: in_260524, account: 2823-51637, issued_on: 2026-05-24, days: 31, kwh: 1055, rate: 10.51, cents: 18740, due_on: 2026-06-15}
    - {id: in_260423, account: 2823-51637, issued_on: 2026-04-23, days: 30, kwh: 975, rate: 10.51, cents: 17415, due_on: 2026-05-15}
    - {id: in_260324, account: 2823-51637, issued_on: 2026-03-24, days: 29, kwh: 996, rate: 10.51, cents: 17763, due_on: 2026-04-15}
    - {id: in_260223, account: 2823-51637, issued_on: 2026-02-23, days: 30, kwh: 1161, rate: 10.51, cents: 20495, due_on: 2026-03-17}
    - {id: in_260124, account: 2823-51637, issued_on: 2026-01-24, days: 31, kwh: 1372, rate: 10.51, cents: 23989, due_on: 2026-02-15}
    - {id: in_251224, account: 2823-51637, issued_on: 2025-12-24, days: 30, kwh: 1100, rate: 10.51, cents: 19485, due_on: 2026-01-15}
    - {id: in_251124, account: 2823-51637, issued_on: 2025-11-24, days: 31, kwh: 967, rate: 10.51, cents: 17282, due_on: 2025-12-16}
    - {id: in_251024, account: 2823-51637, issued_on: 2025-10-24, days: 29, kwh: 978, rate: 10.51, cents: 17466, due_on: 2025-11-15}
