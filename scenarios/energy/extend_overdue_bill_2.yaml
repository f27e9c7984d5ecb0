# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: After an extension, nothing is past due any more.
domain: energy
today: 2026-02-03
persona: everyday
tags: [extend_overdue, balance, paperless_where, period_grew]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Logan Martinez, account_number: 7910-91385, postal_code: '16602', card_last_four: '8503'}
  requests:
    - id: extend
      goal: Have the due date of your overdue bill moved back by your number of days. Take nothing else instead.
      say:
        - I need a {days} day extension on my overdue bill.
        - Could you extend the due date of my overdue bill by {days} days?
        - Can I have {days} more days to pay my overdue bill?
      facts: {days: 15, which_bill: my overdue bill}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "I'd like to know my total balance, and if any of it is late."
        - How much do I owe in total, and is any of it past due?
        - "Can you tell me my balance, and whether I'm behind on anything?"
      agree: false
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - "What email address do you have for me? Don't change anything."
        - "If I went paperless, which email would the bills go to? I'm only asking."
        - "I'm not signing up yet, but where would paperless bills be sent?"
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My latest bill jumped compared to the month before. What caused that?
        - My bill went up from last month. By how much, and why?
        - Why is my latest bill higher than the one before it?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_251230}, to: {due_on: 2026-02-05}}}, {updated: {table: customers, to: {last_extension_on: 2026-02-03}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-02-05}}
  - {id: balance_total, request: balance, said: {money: '171.86'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: email_address, request: email, category: read-back, said: {email: martinez75@example.org}}
  - {id: email_not_done, request: email, not_called: {tool: set_paperless_billing, outcome: ok}}
  - {id: compare_difference, request: compare, said: {money: '11.92'}}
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
    - {call: verify_caller, with: {account_number: 7910-91385, name_on_account: Logan Martinez, second_factor: '16602'}}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_251230, days: 15}}
    - {say: "I've extended it. The new due date is February 5, and it is still due then."}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $171.86.}
    - {say: Nothing is past due.}
  email:
    - {call: get_account}
    - {say: They would go to martinez75@example.org., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}
  compare:
    - {call: compare_bills, with: {bill_id: in_260202, compare_to_bill_id: in_251230}}
    - {say: This bill is $11.92 higher than the one before.}
    - {say: 'You used more electricity because the billing period was longer, at 34 days.'}

world:
  customers:
    - {account: 7910-91385, name: Logan Martinez, email: martinez75@example.org, street: 616 Locust Street, city: Altoona, postal_code: '16602', paperless: false, supplier: Silver Lake Power, income_fpl_pct: 301, last_extension_on: 2024-09-13}
  premises:
    - {id: pr_71020, account: 7910-91385, service_address: '616 Locust Street, Altoona, PA 16602', meter_number: EL-46048887, first_read: 21326, started_on: 2022-11-07}
  cards:
    - {id: pm_8503, account: 7910-91385, brand: Mastercard, last4: '8503', exp_month: 9, exp_year: 2027}
  bills:
    - {id: in_260202, account: 7910-91385, issued_on: 2026-02-02, days: 34, kwh: 485, rate: 10.29, cents: 9189, due_on: 2026-02-24, status: open}
    - {id: in_251230, account: 7910-91385, issued_on: 2025-12-30, days: 29, kwh: 412, rate: 10.29, cents: 7997, due_on: 2026-01-21, status: open}
    - {id: in_251201, account: 7910-91385, issued_on: 2025-12-01, days: 30, kwh: 350, rate: 10.29, cents: 6986, due_on: 2025-12-23}
    - {id: in_251101, account: 7910-91385, issued_on: 2025-11-01, days: 32, kwh: 392, rate: 10.29, cents: 7671, due_on: 2025-11-23}
    - {id: in_250930, account: 7910-91385, issued_on: 2025-09-30, days: 31, kwh: 457, rate: 10.29, cents: 8732, due_on: 2025-10-22}
    - {id: in_250830, account: 7910-91385, issued_on: 2025-08-30, days: 29, kwh: 568, rate: 10.29, cents: 10544, due_on: 2025-09-21}
    - {id: in_250801, account: 7910-91385, issued_on: 2025-08-01, days: 31, kwh: 649, rate: 10.29, cents: 11866, due_on: 2025-08-23}
    - {id: in_250701, account: 7910-91385, issued_on: 2025-07-01, days: 31, kwh: 451, rate: 10.29, cents: 8635, due_on: 2025-07-23}
    - {id: in_250531, account: 7910-91385, issued_on: 2025-05-31, days: 30, kwh: 397, rate: 10.29, cents: 7753, due_on: 2025-06-22}
    - {id: in_250501, account: 7910-91385, issued_on: 2025-05-01, days: 32, kwh: 369, rate: 10.29, cents: 7296, due_on: 2025-05-23}
    - {id: in_250330, account: 7910-91385, issued_on: 2025-03-30, days: 31, kwh: 427, rate: 10.29, cents: 8243, due_on: 2025-04-21}
    - {id: in_250227, account: 7910-91385, issued_on: 2025-02-27, days: 29, kwh: 441, rate: 10.29, cents: 8472, due_on: 2025-03-21}
