# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Recording an installment brings the account up to date.
domain: energy
today: 2026-02-02
persona: impatient_callers
tags: [plan_record, balance, winter_uncovered, paperless_where]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jamie Davis, account_number: 8833-37770, postal_code: '18017', card_last_four: '4373'}
  requests:
    - id: record
      goal: Have an installment that you already paid at a payment center recorded on your plan, and hear what is left.
      say:
        - I already made a payment of {amount} on my plan, on {payment_date}, and I need it recorded.
        - On {payment_date} I paid my plan installment of {amount} in cash. Please add it to my plan.
        - I paid {amount} toward my payment plan on {payment_date}, at a payment center. Can you record that?
      facts: {amount: '68.17', payment_date: 2026-01-31}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - Where does my account stand? I need the total I owe and whether anything is past due.
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Does winter shut-off protection cover my account, and for what dates?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
        - Am I protected from being shut off during the winter? For how long?
      agree: false
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - Just out of curiosity, which email is on my account for paperless billing?
        - "What email address do you have for me? Don't change anything."
        - "If I went paperless, which email would the bills go to? I'm only asking."
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: record_made, request: record, inserted: {table: repayments, with: {cents: 6817, paid_on: 2026-01-31}}}
  - {id: record_consent, request: record, consent: {tool: modify_payment_arrangement, read_back: [{money: '68.17'}, {date: 2026-01-31}]}}
  - {id: record_outstanding, request: record, said: {money: '272.68', not_about: [next]}}
  - {id: balance_total, request: balance, said: {money: '145.55'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: email_address, request: email, category: read-back, said: {email: jamie.davis77@example.com}}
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
    - {call: verify_caller, with: {account_number: 8833-37770, name_on_account: Jamie Davis, second_factor: '18017'}}
  record:
    - {call: get_payment_arrangement}
    - {confirm: 'Shall I record a payment of $68.17 on January 31?'}
    - {call: modify_payment_arrangement, with: {amount_cents: 6817, payment_date: 2026-01-31}}
    - {say: "I've recorded it."}
    - {say: The outstanding balance on your plan is $272.68.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $145.55.}
    - {call: get_payment_arrangement}
    - {say: Nothing is past due.}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  email:
    - {call: get_account}
    - {say: They would go to jamie.davis77@example.com., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}

world:
  customers:
    - {account: 8833-37770, name: Jamie Davis, email: jamie.davis77@example.com, street: 93 Park Street, city: Bethlehem, postal_code: '18017', paperless: false, income_fpl_pct: 420, arrangement_id: 1}
  premises:
    - {id: pr_88951, account: 8833-37770, service_address: '93 Park Street, Bethlehem, PA 18017', meter_number: EL-65937549, first_read: 15410, started_on: 2017-09-21}
  cards:
    - {id: pm_4373, account: 8833-37770, brand: Mastercard, last4: '4373', exp_month: 3, exp_year: 2027}
  bills:
    - {id: in_260122, account: 8833-37770, issued_on: 2026-01-22, days: 29, kwh: 631, rate: 14.75, cents: 14555, due_on: 2026-02-13, status: open}
    - {id: in_251224, account: 8833-37770, issued_on: 2025-12-24, days: 29, kwh: 675, rate: 11.87, cents: 13421, due_on: 2026-01-15}
    - {id: in_251125, account: 8833-37770, issued_on: 2025-11-25, days: 31, kwh: 592, rate: 11.87, cents: 11927, due_on: 2025-12-17}
    - {id: in_251025, account: 8833-37770, issued_on: 2025-10-25, days: 31, kwh: 629, rate: 11.87, cents: 12593, due_on: 2025-11-16}
    - {id: in_250924, account: 8833-37770, issued_on: 2025-09-24, days: 31, kwh: 771, rate: 11.87, cents: 15150, due_on: 2025-10-16}
    - {id: in_250824, account: 8833-37770, issued_on: 2025-08-24, days: 31, kwh: 897, rate: 11.87, cents: 17417, due_on: 2025-09-15}
    - {id: in_250724, account: 8833-37770, issued_on: 2025-07-24, days: 29, kwh: 923, rate: 11.87, cents: 17885, due_on: 2025-08-15}
    - {id: in_250625, account: 8833-37770, issued_on: 2025-06-25, days: 32, kwh: 844, rate: 11.87, cents: 16463, due_on: 2025-07-17}
    - {id: in_250524, account: 8833-37770, issued_on: 2025-05-24, days: 31, kwh: 622, rate: 11.87, cents: 12467, due_on: 2025-06-15}
    - {id: in_250423, account: 8833-37770, issued_on: 2025-04-23, days: 32, kwh: 610, rate: 11.87, cents: 12251, due_on: 2025-05-15}
    - {id: in_250322, account: 8833-37770, issued_on: 2025-03-22, days: 32, kwh: 640, rate: 11.87, cents: 12791, due_on: 2025-04-13}
    - {id: in_250218, account: 8833-37770, issued_on: 2025-02-18, days: 29, kwh: 694, rate: 11.87, cents: 13763, due_on: 2025-03-12}
  loans:
    - {id: 1, account: 8833-37770, cents: 40905, installments: 6, started_on: 2025-11-17}
  repayments:
    - {id: rp_1, loan: 1, cents: 6820, paid_on: 2025-12-17}
