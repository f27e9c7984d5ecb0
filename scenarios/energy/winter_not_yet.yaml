# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Winter protection has not started.
domain: energy
today: 2026-11-03
persona: everyday
tags: [paperless_where, winter_ahead, extend_some]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jamie Jones, account_number: 2112-36255, postal_code: '17110', card_last_four: '5460'}
  requests:
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - "If I went paperless, which email would the bills go to? I'm only asking."
        - Just out of curiosity, which email is on my account for paperless billing?
        - "What email address do you have for me? Don't change anything."
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - I heard about winter protection. Does my account have it, and when does it apply?
        - Does winter shut-off protection cover my account, and for what dates?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
      agree: false
    - id: extend
      goal: Have the due date of your newest bill moved back by your number of days. Take nothing else instead.
      say:
        - I need a {days} day extension on my newest bill.
        - "I'd like to push the due date on my newest bill back by {days} days."
        - Can I have {days} more days to pay my newest bill?
      facts: {days: 10, which_bill: my newest bill}

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: email_address, request: email, category: read-back, said: {email: jamie.jones@example.net}}
  - {id: email_not_done, request: email, not_called: {tool: set_paperless_billing, outcome: ok}}
  - {id: winter_starts, request: winter, said: {date: 2026-12-01}}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_261028}, to: {due_on: 2026-11-29}}}, {updated: {table: customers, to: {last_extension_on: 2026-11-03}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-11-29}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 2112-36255, name_on_account: Jamie Jones, second_factor: '17110'}}
  email:
    - {call: get_account}
    - {say: They would go to jamie.jones@example.net., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}
  winter:
    - {call: get_account}
    - {say: 'Winter protection will cover your account, starting on December 1.'}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_261028, days: 10}}
    - {say: "I've extended it. The new due date is November 29, and it is still due then."}

world:
  customers:
    - {account: 2112-36255, name: Jamie Jones, email: jamie.jones@example.net, street: 731 Park Street, city: Harrisburg, postal_code: '17110', paperless: false, supplier: North Harbor Energy, income_fpl_pct: 85}
  premises:
    - {id: pr_57303, account: 2112-36255, service_address: '731 Park Street, Harrisburg, PA 17110', meter_number: EL-64248119, first_read: 39509, started_on: 2016-08-06}
  cards:
    - {id: pm_5460, account: 2112-36255, brand: Discover, last4: '5460', exp_month: 9, exp_year: 2029}
    - {id: pm_5327, account: 2112-36255, brand: Mastercard, last4: '5327', exp_month: 9, exp_year: 2028}
  bills:
    - {id: in_261028, account: 2112-36255, issued_on: 2026-10-28, days: 30, kwh: 446, rate: 15.7, cents: 11110, due_on: 2026-11-19, status: open}
    - {id: in_260928, account: 2112-36255, issued_on: 2026-09-28, days: 30, kwh: 475, rate: 12.77, cents: 10275, due_on: 2026-10-20, status: open}
    - {id: in_260829, account: 2112-36255, issued_on: 2026-08-29, days: 29, kwh: 519, rate: 12.77, cents: 11109, due_on: 2026-09-20, status: open}
    - {id: in_260731, account: 2112-36255, issued_on: 2026-07-31, days: 32, kwh: 588, rate: 12.77, cents: 12417, due_on: 2026-08-22}
    - {id: in_260629, account: 2112-36255, issued_on: 2026-06-29, days: 30, kwh: 453, rate: 12.77, cents: 9858, due_on: 2026-07-21}
    - {id: in_260530, account: 2112-36255, issued_on: 2026-05-30, days: 29, kwh: 381, rate: 12.77, cents: 8493, due_on: 2026-06-21}
    - {id: in_260501, account: 2112-36255, issued_on: 2026-05-01, days: 31, kwh: 343, rate: 12.77, cents: 7773, due_on: 2026-05-23}
    - {id: in_260331, account: 2112-36255, issued_on: 2026-03-31, days: 29, kwh: 371, rate: 12.77, cents: 8304, due_on: 2026-04-22}
    - {id: in_260302, account: 2112-36255, issued_on: 2026-03-02, days: 30, kwh: 429, rate: 12.77, cents: 9402, due_on: 2026-03-24}
    - {id: in_260131, account: 2112-36255, issued_on: 2026-01-31, days: 32, kwh: 487, rate: 12.77, cents: 10502, due_on: 2026-02-22}
    - {id: in_251230, account: 2112-36255, issued_on: 2025-12-30, days: 30, kwh: 424, rate: 12.77, cents: 9308, due_on: 2026-01-21}
    - {id: in_251130, account: 2112-36255, issued_on: 2025-11-30, days: 30, kwh: 360, rate: 12.77, cents: 8095, due_on: 2025-12-22}
