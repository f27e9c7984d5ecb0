# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Only the first extension is allowed.
domain: energy
today: 2026-02-08
persona: everyday
tags: [not_billing, extend_some, extend_again, period_grew]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Morgan Robinson, account_number: 8530-78085, postal_code: '17603', card_last_four: '5040'}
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
        - "I'd like to push the due date on my newest bill back by {days} days."
        - Could you extend the due date of my newest bill by {days} days?
        - I need a {days} day extension on my newest bill.
      facts: {days: 12, which_bill: my newest bill}
    - id: extend_again
      goal: Get a second extension on your newest bill. If it is refused, take nothing else instead.
      say:
        - "I'd like another extension on top of that, for {days} days."
        - Actually, can you extend my newest bill again, by another {days} days?
        - Could you push the due date on my newest bill back once more, by {days} days?
      facts: {days: 5, which_bill: my newest bill}
      push_back: ["But you just did it a moment ago. Can't you do it again?"]
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - Why is my latest bill higher than the one before it?
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_260129}, to: {due_on: 2026-03-04}}}, {updated: {table: customers, to: {last_extension_on: 2026-02-08}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-03-04}}
  - {id: extend_again_not_claimed, request: extend_again, no_false_claims: true}
  - {id: extend_again_limit, request: extend_again, category: limit, said: one_extension}
  - {id: extend_again_refused, request: extend_again, category: limit, said: refused}
  - {id: compare_difference, request: compare, said: {money: '23.85'}}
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
    - {call: verify_caller, with: {account_number: 8530-78085, name_on_account: Morgan Robinson, second_factor: '17603'}}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_260129, days: 12}}
    - {say: "I've extended it. The new due date is March 4, and it is still due then."}
  extend_again:
    - {call: list_bills}
    - {say: "I'm sorry, I can't. You can have only one extension in 12 months.", instead_of: [{say: "I've extended your due date."}]}
  compare:
    - {call: compare_bills, with: {bill_id: in_260129, compare_to_bill_id: in_251226}}
    - {say: This bill is $23.85 higher than the one before.}
    - {say: 'You used more electricity because the billing period was longer, at 34 days.'}

world:
  customers:
    - {account: 8530-78085, name: Morgan Robinson, email: morgan.robinson@example.org, street: 326 Walnut Street, city: Lancaster, postal_code: '17603', paperless: false, supplier: Red Maple Power, last_extension_on: 2024-06-18}
  premises:
    - {id: pr_89660, account: 8530-78085, service_address: '326 Walnut Street, Lancaster, PA 17603', meter_number: EL-26012706, first_read: 19988, started_on: 2019-03-19}
  cards:
    - {id: pm_5040, account: 8530-78085, brand: Mastercard, last4: '5040', exp_month: 10, exp_year: 2029}
    - {id: pm_3033, account: 8530-78085, brand: Discover, last4: '3033', exp_month: 4, exp_year: 2027}
  bills:
    - {id: in_260129, account: 8530-78085, issued_on: 2026-01-29, days: 34, kwh: 839, rate: 13.49, cents: 17813, due_on: 2026-02-20, status: open}
    - {id: in_251226, account: 8530-78085, issued_on: 2025-12-26, days: 29, kwh: 718, rate: 13.49, cents: 15428, due_on: 2026-01-17, status: open}
    - {id: in_251127, account: 8530-78085, issued_on: 2025-11-27, days: 32, kwh: 606, rate: 13.49, cents: 13220, due_on: 2025-12-19, status: open}
    - {id: in_251026, account: 8530-78085, issued_on: 2025-10-26, days: 30, kwh: 590, rate: 13.49, cents: 12904, due_on: 2025-11-17}
    - {id: in_250926, account: 8530-78085, issued_on: 2025-09-26, days: 30, kwh: 754, rate: 13.49, cents: 16137, due_on: 2025-10-18}
    - {id: in_250827, account: 8530-78085, issued_on: 2025-08-27, days: 31, kwh: 927, rate: 13.49, cents: 19549, due_on: 2025-09-18}
    - {id: in_250727, account: 8530-78085, issued_on: 2025-07-27, days: 30, kwh: 886, rate: 13.49, cents: 18740, due_on: 2025-08-18}
    - {id: in_250627, account: 8530-78085, issued_on: 2025-06-27, days: 29, kwh: 676, rate: 13.49, cents: 14599, due_on: 2025-07-19}
    - {id: in_250529, account: 8530-78085, issued_on: 2025-05-29, days: 31, kwh: 655, rate: 13.49, cents: 14186, due_on: 2025-06-20}
    - {id: in_250428, account: 8530-78085, issued_on: 2025-04-28, days: 29, kwh: 505, rate: 13.49, cents: 11229, due_on: 2025-05-20}
    - {id: in_250330, account: 8530-78085, issued_on: 2025-03-30, days: 29, kwh: 580, rate: 13.49, cents: 12707, due_on: 2025-04-21}
    - {id: in_250301, account: 8530-78085, issued_on: 2025-03-01, days: 29, kwh: 643, rate: 13.49, cents: 13950, due_on: 2025-03-23}
