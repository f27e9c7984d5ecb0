# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: An account cannot have two plans.
domain: energy
today: 2026-10-27
persona: everyday
tags: [history, plan_second, extend_weeks]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Drew Adams, account_number: 1726-85177, postal_code: '18017', card_last_four: '9177'}
  requests:
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - Can you check my payment history? How much was the last bill I paid, and when was it due?
        - For my records, how much was my most recent paid bill, and what was its due date?
        - What was the last bill I paid? I need the amount and its due date.
      agree: false
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "I'd like to set up a payment plan over {months} months."
        - I need a payment arrangement, with {months} monthly installments.
        - "Can I spread what's past due over {months} months?"
      facts: {months: 4}
      agree: false
    - id: extend_too_far
      goal: Have the due date of your newest bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - I need an extension of {days} days on my newest bill, no less.
        - Could you extend the due date of my newest bill by {days} days?
        - "I'd like to push the due date on my newest bill back by {days} days."
      facts: {days: 25, which_bill: my newest bill}
      push_back: ["It's only a little longer. Are you sure you can't?"]
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: history_amount, request: history, said: {money: '120.89'}}
  - {id: history_date, request: history, said: {date: 2026-09-12}}
  - {id: plan_one_at_a_time, request: plan, category: limit, said: has_plan}
  - {id: plan_outstanding, request: plan, said: {money: '205.44', not_about: [next]}}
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
    - {call: verify_caller, with: {account_number: 1726-85177, name_on_account: Drew Adams, second_factor: '18017'}}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $120.89, with a due date of September 12.'}
  plan:
    - {call: get_payment_arrangement}
    - {say: "You already have a payment plan, so I can't open another.", instead_of: [{say: "I've set up your payment plan."}]}
    - {say: The outstanding balance on your plan is $205.44.}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_261018, days: 15}}, {say: "I've extended your due date."}]}

world:
  customers:
    - {account: 1726-85177, name: Drew Adams, email: adams44@example.com, street: 980 Chestnut Street, city: Bethlehem, postal_code: '18017', paperless: false, last_extension_on: 2025-10-13, arrangement_id: 1}
  premises:
    - {id: pr_69413, account: 1726-85177, service_address: '980 Chestnut Street, Bethlehem, PA 18017', meter_number: EL-15522521, first_read: 20502, started_on: 2016-02-01}
  cards:
    - {id: pm_9177, account: 1726-85177, brand: Discover, last4: '9177', exp_month: 4, exp_year: 2027}
  bills:
    - {id: in_261018, account: 1726-85177, issued_on: 2026-10-18, days: 29, kwh: 577, rate: 11.87, cents: 11657, due_on: 2026-11-09, status: open}
    - {id: in_260919, account: 1726-85177, issued_on: 2026-09-19, days: 29, kwh: 437, rate: 11.87, cents: 9137, due_on: 2026-10-11, status: open}
    - {id: in_260821, account: 1726-85177, issued_on: 2026-08-21, days: 31, kwh: 601, rate: 11.87, cents: 12089, due_on: 2026-09-12}
    - {id: in_260721, account: 1726-85177, issued_on: 2026-07-21, days: 30, kwh: 576, rate: 11.87, cents: 11639, due_on: 2026-08-12}
    - {id: in_260621, account: 1726-85177, issued_on: 2026-06-21, days: 31, kwh: 484, rate: 11.87, cents: 9983, due_on: 2026-07-13}
    - {id: in_260521, account: 1726-85177, issued_on: 2026-05-21, days: 32, kwh: 404, rate: 11.87, cents: 8543, due_on: 2026-06-12}
    - {id: in_260419, account: 1726-85177, issued_on: 2026-04-19, days: 32, kwh: 359, rate: 11.87, cents: 7733, due_on: 2026-05-11}
    - {id: in_260318, account: 1726-85177, issued_on: 2026-03-18, days: 29, kwh: 397, rate: 11.87, cents: 8417, due_on: 2026-04-09}
    - {id: in_260217, account: 1726-85177, issued_on: 2026-02-17, days: 32, kwh: 459, rate: 11.87, cents: 9533, due_on: 2026-03-11}
    - {id: in_260116, account: 1726-85177, issued_on: 2026-01-16, days: 30, kwh: 482, rate: 11.87, cents: 9947, due_on: 2026-02-07}
    - {id: in_251217, account: 1726-85177, issued_on: 2025-12-17, days: 32, kwh: 469, rate: 11.87, cents: 9714, due_on: 2026-01-08}
    - {id: in_251115, account: 1726-85177, issued_on: 2025-11-15, days: 29, kwh: 391, rate: 11.87, cents: 8309, due_on: 2025-12-07}
  loans:
    - {id: 1, account: 1726-85177, cents: 41093, installments: 6, started_on: 2026-07-14}
  repayments:
    - {id: rp_1, loan: 1, cents: 6853, paid_on: 2026-08-13}
    - {id: rp_2, loan: 1, cents: 6848, paid_on: 2026-09-13}
    - {id: rp_3, loan: 1, cents: 6848, paid_on: 2026-10-13}
