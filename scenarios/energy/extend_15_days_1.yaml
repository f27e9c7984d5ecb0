# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The longest extension moves the due date asked for later.
domain: energy
today: 2025-12-18
persona: indian_engineer
tags: [paperless_on, extend_15, due_date, history]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jamie Garcia, account_number: 8568-29247, postal_code: '17013', card_last_four: '4532'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - I want to get my bills by email from now on.
        - Can you sign me up for paperless? Tell me which email you have first.
        - "I'd like to switch to paperless billing."
    - id: extend
      goal: Have the due date of your newest bill moved back by your number of days. Take nothing else instead.
      say:
        - Could you extend the due date of my newest bill by {days} days?
        - "I'd like to push the due date on my newest bill back by {days} days."
        - I need a {days} day extension on my newest bill.
      facts: {days: 15, which_bill: my newest bill}
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - "What's the due date on my latest bill, and what's the amount?"
        - When is my latest bill due, and how much is it for?
        - Can you give me the amount and the due date of my most recent bill?
      agree: false
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - Can you check my payment history? How much was the last bill I paid, and when was it due?
        - For my records, how much was my most recent paid bill, and what was its due date?
        - What was the last bill I paid? I need the amount and its due date.
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: garcia47@example.com}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: garcia47@example.com}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_251211}, to: {due_on: 2026-01-17}}}, {updated: {table: customers, to: {last_extension_on: 2025-12-18}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-01-17}}
  - {id: due_date_amount, request: due_date, said: {money: '220.07'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-01-17}}
  - {id: history_amount, request: history, said: {money: '206.64'}}
  - {id: history_date, request: history, said: {date: 2025-11-05}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 8568-29247, name_on_account: Jamie Garcia, second_factor: '17013'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to garcia47@example.com. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_251211, days: 15}}
    - {say: "I've extended it. The new due date is January 17, and it is still due then."}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $220.07, and it is due on January 17.'}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $206.64, with a due date of November 5.'}

world:
  customers:
    - {account: 8568-29247, name: Jamie Garcia, email: garcia47@example.com, street: 124 Chestnut Street, city: Carlisle, postal_code: '17013', paperless: false, supplier: Silver Lake Power, income_fpl_pct: 251}
  premises:
    - {id: pr_26930, account: 8568-29247, service_address: '124 Chestnut Street, Carlisle, PA 17013', meter_number: EL-80373686, first_read: 5683, started_on: 2016-05-31}
  cards:
    - {id: pm_4532, account: 8568-29247, brand: Mastercard, last4: '4532', exp_month: 6, exp_year: 2029}
  bills:
    - {id: in_251211, account: 8568-29247, issued_on: 2025-12-11, days: 29, kwh: 1281, rate: 10.16, cents: 22007, due_on: 2026-01-02, status: open}
    - {id: in_251112, account: 8568-29247, issued_on: 2025-11-12, days: 29, kwh: 898, rate: 10.16, cents: 15808, due_on: 2025-12-04, status: open}
    - {id: in_251014, account: 8568-29247, issued_on: 2025-10-14, days: 32, kwh: 1198, rate: 10.16, cents: 20664, due_on: 2025-11-05}
    - {id: in_250912, account: 8568-29247, issued_on: 2025-09-12, days: 32, kwh: 1452, rate: 10.16, cents: 24774, due_on: 2025-10-04}
    - {id: in_250811, account: 8568-29247, issued_on: 2025-08-11, days: 32, kwh: 1512, rate: 10.16, cents: 25745, due_on: 2025-09-02}
    - {id: in_250710, account: 8568-29247, issued_on: 2025-07-10, days: 30, kwh: 1175, rate: 10.16, cents: 20291, due_on: 2025-08-01}
    - {id: in_250610, account: 8568-29247, issued_on: 2025-06-10, days: 32, kwh: 915, rate: 10.16, cents: 16082, due_on: 2025-07-02}
    - {id: in_250509, account: 8568-29247, issued_on: 2025-05-09, days: 29, kwh: 880, rate: 10.16, cents: 15516, due_on: 2025-05-31}
    - {id: in_250410, account: 8568-29247, issued_on: 2025-04-10, days: 29, kwh: 923, rate: 10.16, cents: 16213, due_on: 2025-05-02}
    - {id: in_250312, account: 8568-29247, issued_on: 2025-03-12, days: 31, kwh: 1117, rate: 10.16, cents: 19352, due_on: 2025-04-03}
    - {id: in_250209, account: 8568-29247, issued_on: 2025-02-09, days: 32, kwh: 1211, rate: 10.16, cents: 20874, due_on: 2025-03-03}
    - {id: in_250108, account: 8568-29247, issued_on: 2025-01-08, days: 32, kwh: 1198, rate: 10.16, cents: 20664, due_on: 2025-01-30}
