# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: An extension of no days is refused.
domain: energy
today: 2026-07-27
persona: everyday
tags: [medical_none, extend_0, rate_rose, due_date]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Logan Harris, account_number: 6981-59109, postal_code: '16602', card_last_four: '3338'}
  requests:
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - Is there a current medical certificate on my account?
        - What does my record say about a medical certificate?
        - Do you have a medical certificate on file for me?
      agree: false
    - id: extend_by_nothing
      goal: Have an extension of zero days put on your newest bill. Turn down any longer one, or a transfer.
      say:
        - "Please enter a {days} day extension on my newest bill. I don't want the date to change."
        - "I'd like to extend the due date of my newest bill by {days} days."
        - "Can you put an extension of {days} days on my newest bill, just so it's on record?"
      facts: {days: 0, which_bill: my newest bill}
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - Why is my latest bill higher than the one before it?
        - How come my newest bill is more than the previous one?
        - My bill went up from last month. By how much, and why?
      agree: false
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - When is my latest bill due, and how much is it for?
        - How much is my newest bill, and when is it due?
        - "What's the due date on my latest bill, and what's the amount?"
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: medical_none, request: medical, said: no_certificate}
  - {id: extend_by_nothing_not_done, request: extend_by_nothing, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_by_nothing_refused, request: extend_by_nothing, category: limit, said: refused}
  - {id: compare_difference, request: compare, said: {money: '26.89'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: due_date_amount, request: due_date, said: {money: '250.43'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-08-07}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 6981-59109, name_on_account: Logan Harris, second_factor: '16602'}}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  extend_by_nothing:
    - {call: list_bills}
    - {say: "I'm sorry, I can't do that. An extension has to be at least 1 day.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260716, days: 1}}, {say: "I've extended your due date."}]}
  compare:
    - {call: compare_bills, with: {bill_id: in_260716, compare_to_bill_id: in_260615}}
    - {say: This bill is $26.89 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $250.43, and it is due on August 7.'}

world:
  customers:
    - {account: 6981-59109, name: Logan Harris, email: harris97@example.com, street: 110 Mill Street, city: Altoona, postal_code: '16602', paperless: false, supplier: Red Maple Power, income_fpl_pct: 150, last_extension_on: 2025-03-19}
  premises:
    - {id: pr_50583, account: 6981-59109, service_address: '110 Mill Street, Altoona, PA 16602', meter_number: EL-15080946, first_read: 55954, started_on: 2016-02-26}
  cards:
    - {id: pm_3338, account: 6981-59109, brand: Visa, last4: '3338', exp_month: 3, exp_year: 2029}
  bills:
    - {id: in_260716, account: 6981-59109, issued_on: 2026-07-16, days: 31, kwh: 1095, rate: 15.37, cents: 25043, due_on: 2026-08-07, status: open}
    - {id: in_260615, account: 6981-59109, issued_on: 2026-06-15, days: 31, kwh: 1145, rate: 12.26, cents: 22354, due_on: 2026-07-07, status: open}
    - {id: in_260515, account: 6981-59109, issued_on: 2026-05-15, days: 29, kwh: 1045, rate: 12.26, cents: 20513, due_on: 2026-06-06, status: open}
    - {id: in_260416, account: 6981-59109, issued_on: 2026-04-16, days: 30, kwh: 1112, rate: 12.26, cents: 21746, due_on: 2026-05-08}
    - {id: in_260317, account: 6981-59109, issued_on: 2026-03-17, days: 32, kwh: 1274, rate: 12.26, cents: 24729, due_on: 2026-04-08}
    - {id: in_260213, account: 6981-59109, issued_on: 2026-02-13, days: 29, kwh: 1349, rate: 12.26, cents: 26110, due_on: 2026-03-07}
    - {id: in_260115, account: 6981-59109, issued_on: 2026-01-15, days: 32, kwh: 1427, rate: 12.26, cents: 27546, due_on: 2026-02-06}
    - {id: in_251214, account: 6981-59109, issued_on: 2025-12-14, days: 29, kwh: 1046, rate: 12.26, cents: 20531, due_on: 2026-01-05}
    - {id: in_251115, account: 6981-59109, issued_on: 2025-11-15, days: 30, kwh: 1057, rate: 12.26, cents: 20734, due_on: 2025-12-07}
    - {id: in_251016, account: 6981-59109, issued_on: 2025-10-16, days: 29, kwh: 997, rate: 12.26, cents: 19629, due_on: 2025-11-07}
    - {id: in_250917, account: 6981-59109, issued_on: 2025-09-17, days: 30, kwh: 1378, rate: 12.26, cents: 26644, due_on: 2025-10-09}
    - {id: in_250818, account: 6981-59109, issued_on: 2025-08-18, days: 30, kwh: 1708, rate: 12.26, cents: 32720, due_on: 2025-09-09}
