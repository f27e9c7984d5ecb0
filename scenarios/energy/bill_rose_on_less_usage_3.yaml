# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The bill rose while usage fell.
domain: energy
today: 2026-07-23
persona: everyday
tags: [paperless_on, rate_rose, history]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Taylor Jackson, account_number: 5210-92307, postal_code: '17042', card_last_four: '7984'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Can you sign me up for paperless? Tell me which email you have first.
        - Please stop the paper bills and go paperless.
        - "I'd like to switch to paperless billing."
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My latest bill jumped compared to the month before. What caused that?
        - My bill went up from last month. By how much, and why?
        - Why is my latest bill higher than the one before it?
      agree: false
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - What was the last bill I paid? I need the amount and its due date.
        - For my records, how much was my most recent paid bill, and what was its due date?
        - Can you check my payment history? How much was the last bill I paid, and when was it due?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: taylor.jackson@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: taylor.jackson@example.net}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: compare_difference, request: compare, said: {money: '28.13'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: history_amount, request: history, said: {money: '210.69'}}
  - {id: history_date, request: history, said: {date: 2026-07-03}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 5210-92307, name_on_account: Taylor Jackson, second_factor: '17042'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to taylor.jackson@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  compare:
    - {call: compare_bills, with: {bill_id: in_260712, compare_to_bill_id: in_260611}}
    - {say: This bill is $28.13 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $210.69, with a due date of July 3.'}

world:
  customers:
    - {account: 5210-92307, name: Taylor Jackson, email: taylor.jackson@example.net, street: 272 Mill Street, city: Lebanon, postal_code: '17042', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 151, last_extension_on: 2025-01-03}
  premises:
    - {id: pr_31624, account: 5210-92307, service_address: '272 Mill Street, Lebanon, PA 17042', meter_number: EL-93488566, first_read: 45584, started_on: 2019-01-11}
  cards:
    - {id: pm_7984, account: 5210-92307, brand: Visa, last4: '7984', exp_month: 6, exp_year: 2029}
  bills:
    - {id: in_260712, account: 5210-92307, issued_on: 2026-07-12, days: 31, kwh: 1042, rate: 15.36, cents: 23882, due_on: 2026-08-03, status: open}
    - {id: in_260611, account: 5210-92307, issued_on: 2026-06-11, days: 31, kwh: 1117, rate: 11.61, cents: 21069, due_on: 2026-07-03}
    - {id: in_260511, account: 5210-92307, issued_on: 2026-05-11, days: 29, kwh: 1004, rate: 11.61, cents: 19065, due_on: 2026-06-02}
    - {id: in_260412, account: 5210-92307, issued_on: 2026-04-12, days: 29, kwh: 1155, rate: 11.61, cents: 21743, due_on: 2026-05-04}
    - {id: in_260314, account: 5210-92307, issued_on: 2026-03-14, days: 29, kwh: 1270, rate: 11.61, cents: 23781, due_on: 2026-04-05}
    - {id: in_260213, account: 5210-92307, issued_on: 2026-02-13, days: 29, kwh: 1342, rate: 11.61, cents: 25057, due_on: 2026-03-07}
    - {id: in_260115, account: 5210-92307, issued_on: 2026-01-15, days: 31, kwh: 1285, rate: 11.61, cents: 24046, due_on: 2026-02-06}
    - {id: in_251215, account: 5210-92307, issued_on: 2025-12-15, days: 29, kwh: 1258, rate: 11.61, cents: 23567, due_on: 2026-01-06}
    - {id: in_251116, account: 5210-92307, issued_on: 2025-11-16, days: 30, kwh: 1135, rate: 11.61, cents: 21388, due_on: 2025-12-08}
    - {id: in_251017, account: 5210-92307, issued_on: 2025-10-17, days: 29, kwh: 960, rate: 11.61, cents: 18287, due_on: 2025-11-08}
    - {id: in_250918, account: 5210-92307, issued_on: 2025-09-18, days: 29, kwh: 1351, rate: 11.61, cents: 25216, due_on: 2025-10-10}
    - {id: in_250820, account: 5210-92307, issued_on: 2025-08-20, days: 31, kwh: 1694, rate: 11.61, cents: 31294, due_on: 2025-09-11}
