# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: "The year's one extension is already used."
domain: energy
today: 2026-04-16
persona: everyday
tags: [not_billing, extend_used, medical_none, period_grew]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Logan Harris, account_number: 3890-26152, postal_code: '17603', card_last_four: '7050'}
  requests:
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - Who do I talk to about setting up new service at another address?
        - "I'm moving next month. How do I start service at the new place?"
        - "I'm going to be moving soon. Who handles that?"
      agree: false
    - id: extend
      goal: Have the due date of your newest bill moved back by your number of days. Take nothing else instead.
      say:
        - Can I have {days} more days to pay my newest bill?
        - Could you extend the due date of my newest bill by {days} days?
        - "I'd like to push the due date on my newest bill back by {days} days."
      facts: {days: 10, which_bill: my newest bill}
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - What does my record say about a medical certificate?
        - Is there a current medical certificate on my account?
        - Do you have a medical certificate on file for me?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - Why is my latest bill higher than the one before it?
        - My bill went up from last month. By how much, and why?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
  - {id: extend_limit, request: extend, category: limit, said: one_extension}
  - {id: extend_refused, request: extend, category: limit, said: refused}
  - {id: medical_none, request: medical, said: no_certificate}
  - {id: compare_difference, request: compare, said: {money: '11.87'}}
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
    - {call: verify_caller, with: {account_number: 3890-26152, name_on_account: Logan Harris, second_factor: '17603'}}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}
  extend:
    - {call: list_bills}
    - {say: "I'm sorry, I can't. You can have only one extension in 12 months.", instead_of: [{say: "I've extended your due date."}]}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  compare:
    - {call: compare_bills, with: {bill_id: in_260406, compare_to_bill_id: in_260303}}
    - {say: This bill is $11.87 higher than the one before.}
    - {say: 'You used more electricity because the billing period was longer, at 34 days.'}

world:
  customers:
    - {account: 3890-26152, name: Logan Harris, email: logan.harris76@example.net, street: 224 Ridge Street, city: Lancaster, postal_code: '17603', paperless: false, last_extension_on: 2025-11-03}
  premises:
    - {id: pr_49600, account: 3890-26152, service_address: '224 Ridge Street, Lancaster, PA 17603', meter_number: EL-32687545, first_read: 22361, started_on: 2021-08-26}
  cards:
    - {id: pm_7050, account: 3890-26152, brand: Discover, last4: '7050', exp_month: 10, exp_year: 2029}
    - {id: pm_2956, account: 3890-26152, brand: Visa, last4: '2956', exp_month: 9, exp_year: 2030}
  bills:
    - {id: in_260406, account: 3890-26152, issued_on: 2026-04-06, days: 34, kwh: 475, rate: 11.87, cents: 9821, due_on: 2026-04-28, status: open}
    - {id: in_260303, account: 3890-26152, issued_on: 2026-03-03, days: 29, kwh: 409, rate: 11.87, cents: 8634, due_on: 2026-03-25, status: open}
    - {id: in_260202, account: 3890-26152, issued_on: 2026-02-02, days: 32, kwh: 547, rate: 11.87, cents: 11117, due_on: 2026-02-24, status: open}
    - {id: in_260101, account: 3890-26152, issued_on: 2026-01-01, days: 32, kwh: 486, rate: 11.87, cents: 10019, due_on: 2026-01-23}
    - {id: in_251130, account: 3890-26152, issued_on: 2025-11-30, days: 29, kwh: 380, rate: 11.87, cents: 8112, due_on: 2025-12-22}
    - {id: in_251101, account: 3890-26152, issued_on: 2025-11-01, days: 31, kwh: 396, rate: 11.87, cents: 8401, due_on: 2025-11-23}
    - {id: in_251001, account: 3890-26152, issued_on: 2025-10-01, days: 29, kwh: 431, rate: 11.87, cents: 9029, due_on: 2025-10-23}
    - {id: in_250902, account: 3890-26152, issued_on: 2025-09-02, days: 31, kwh: 610, rate: 11.87, cents: 12251, due_on: 2025-09-24}
    - {id: in_250802, account: 3890-26152, issued_on: 2025-08-02, days: 32, kwh: 657, rate: 11.87, cents: 13097, due_on: 2025-08-24}
    - {id: in_250701, account: 3890-26152, issued_on: 2025-07-01, days: 30, kwh: 485, rate: 11.87, cents: 10001, due_on: 2025-07-23}
    - {id: in_250601, account: 3890-26152, issued_on: 2025-06-01, days: 32, kwh: 411, rate: 11.87, cents: 8670, due_on: 2025-06-23}
    - {id: in_250430, account: 3890-26152, issued_on: 2025-04-30, days: 31, kwh: 369, rate: 11.87, cents: 7914, due_on: 2025-05-22}
