# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The shortest extension is granted.
domain: energy
today: 2026-01-17
persona: chatty_neighbour
tags: [history, medical_active, extend_1, paperless_where]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Sam Adams, account_number: 2247-89724, postal_code: '17110', card_last_four: '5764'}
  requests:
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - "I'm checking my past payments. What was the amount and due date of the last bill I paid?"
        - What was the last bill I paid? I need the amount and its due date.
        - Can you check my payment history? How much was the last bill I paid, and when was it due?
      agree: false
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - When does my medical certificate run out, and how long can it be renewed for?
        - How long is my medical certificate good for, and how many days does a renewal add?
      agree: false
    - id: extend
      goal: Have the due date of your newest bill moved back by exactly one day.
      say:
        - I need a {days} day extension on my newest bill.
        - Could you extend the due date of my newest bill by {days} day? I get paid the day after.
        - "I'd like to push the due date on my newest bill back by {days} day."
      facts: {days: 1, which_bill: my newest bill}
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - "What email address do you have for me? Don't change anything."
        - "I'm not signing up yet, but where would paperless bills be sent?"
        - Just out of curiosity, which email is on my account for paperless billing?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: history_amount, request: history, said: {money: '180.45'}}
  - {id: history_date, request: history, said: {date: 2025-11-30}}
  - {id: medical_ends, request: medical, said: {date: 2026-01-21}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_260109}, to: {due_on: 2026-02-01}}}, {updated: {table: customers, to: {last_extension_on: 2026-01-17}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-02-01}}
  - {id: email_address, request: email, category: read-back, said: {email: sam.adams41@example.org}}
  - {id: email_not_done, request: email, not_called: {tool: set_paperless_billing, outcome: ok}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 2247-89724, name_on_account: Sam Adams, second_factor: '17110'}}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $180.45, with a due date of November 30.'}
  medical:
    - {call: get_account}
    - {say: It runs through January 21. Your physician can renew it for 30 days.}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_260109, days: 1}}
    - {say: "I've extended it. The new due date is February 1, and it is still due then."}
  email:
    - {call: get_account}
    - {say: They would go to sam.adams41@example.org., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}

world:
  customers:
    - {account: 2247-89724, name: Sam Adams, email: sam.adams41@example.org, street: 751 Church Street, city: Harrisburg, postal_code: '17110', paperless: false, supplier: Red Maple Power, income_fpl_pct: 120, last_extension_on: 2024-08-20, medical_certificate_until: 2026-01-21}
  premises:
    - {id: pr_83409, account: 2247-89724, service_address: '751 Church Street, Harrisburg, PA 17110', meter_number: EL-36381173, first_read: 58467, started_on: 2020-02-18}
  cards:
    - {id: pm_5764, account: 2247-89724, brand: Mastercard, last4: '5764', exp_month: 4, exp_year: 2029}
  bills:
    - {id: in_260109, account: 2247-89724, issued_on: 2026-01-09, days: 31, kwh: 1350, rate: 10.81, cents: 24055, due_on: 2026-01-31, status: open}
    - {id: in_251209, account: 2247-89724, issued_on: 2025-12-09, days: 31, kwh: 969, rate: 10.81, cents: 17625, due_on: 2025-12-31, status: open}
    - {id: in_251108, account: 2247-89724, issued_on: 2025-11-08, days: 31, kwh: 994, rate: 10.81, cents: 18045, due_on: 2025-11-30}
    - {id: in_251008, account: 2247-89724, issued_on: 2025-10-08, days: 29, kwh: 1212, rate: 10.81, cents: 21725, due_on: 2025-10-30}
    - {id: in_250909, account: 2247-89724, issued_on: 2025-09-09, days: 29, kwh: 1392, rate: 10.81, cents: 24763, due_on: 2025-10-01}
    - {id: in_250811, account: 2247-89724, issued_on: 2025-08-11, days: 29, kwh: 1505, rate: 10.81, cents: 26670, due_on: 2025-09-02}
    - {id: in_250713, account: 2247-89724, issued_on: 2025-07-13, days: 31, kwh: 1168, rate: 10.81, cents: 20982, due_on: 2025-08-04}
    - {id: in_250612, account: 2247-89724, issued_on: 2025-06-12, days: 32, kwh: 974, rate: 10.81, cents: 17708, due_on: 2025-07-04}
    - {id: in_250511, account: 2247-89724, issued_on: 2025-05-11, days: 30, kwh: 948, rate: 10.81, cents: 17270, due_on: 2025-06-02}
    - {id: in_250411, account: 2247-89724, issued_on: 2025-04-11, days: 32, kwh: 1049, rate: 10.81, cents: 18974, due_on: 2025-05-03}
    - {id: in_250310, account: 2247-89724, issued_on: 2025-03-10, days: 29, kwh: 1053, rate: 10.81, cents: 19042, due_on: 2025-04-01}
    - {id: in_250209, account: 2247-89724, issued_on: 2025-02-09, days: 31, kwh: 1248, rate: 10.81, cents: 22332, due_on: 2025-03-03}
