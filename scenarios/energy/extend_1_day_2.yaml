# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The shortest extension is granted.
domain: energy
today: 2026-03-02
persona: everyday
tags: [winter_uncovered, extend_1, balance]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Shannon Edwards, account_number: 4518-47876, postal_code: '16602', card_last_four: '8237'}
  requests:
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - I heard about winter protection. Does my account have it, and when does it apply?
        - Does winter shut-off protection cover my account, and for what dates?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
      agree: false
    - id: extend
      goal: Have the due date of your newest bill moved back by exactly one day.
      say:
        - I need a {days} day extension on my newest bill.
        - Can I have just {days} more day to pay my newest bill?
        - "I'd like to push the due date on my newest bill back by {days} day."
      facts: {days: 1, which_bill: my newest bill}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - Where does my account stand? I need the total I owe and whether anything is past due.
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - How much do I owe in total, and is any of it past due?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_260223}, to: {due_on: 2026-03-18}}}, {updated: {table: customers, to: {last_extension_on: 2026-03-02}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-03-18}}
  - {id: balance_total, request: balance, said: {money: '662.90', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '378.05', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 4518-47876, name_on_account: Shannon Edwards, second_factor: '16602'}}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_260223, days: 1}}
    - {say: "I've extended it. The new due date is March 18, and it is still due then."}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $662.90.}
    - {say: 'Of that, $378.05 is past due.'}

world:
  customers:
    - {account: 4518-47876, name: Shannon Edwards, email: shannon.edwards68@example.net, street: 86 Walnut Street, city: Altoona, postal_code: '16602', paperless: false, income_fpl_pct: 280}
  premises:
    - {id: pr_30977, account: 4518-47876, service_address: '86 Walnut Street, Altoona, PA 16602', meter_number: EL-27617804, first_read: 35045, started_on: 2017-01-03}
  cards:
    - {id: pm_8237, account: 4518-47876, brand: Visa, last4: '8237', exp_month: 9, exp_year: 2029}
    - {id: pm_4013, account: 4518-47876, brand: Mastercard, last4: '4013', exp_month: 2, exp_year: 2027}
  bills:
    - {id: in_260223, account: 4518-47876, issued_on: 2026-02-23, days: 30, kwh: 1512, rate: 11.87, cents: 28485, due_on: 2026-03-17, status: open}
    - {id: in_260124, account: 4518-47876, issued_on: 2026-01-24, days: 30, kwh: 1071, rate: 11.87, cents: 20549, due_on: 2026-02-15, status: open}
    - {id: in_251225, account: 4518-47876, issued_on: 2025-12-25, days: 29, kwh: 888, rate: 11.87, cents: 17256, due_on: 2026-01-16, status: open}
    - {id: in_251126, account: 4518-47876, issued_on: 2025-11-26, days: 32, kwh: 789, rate: 11.87, cents: 15473, due_on: 2025-12-18}
    - {id: in_251025, account: 4518-47876, issued_on: 2025-10-25, days: 30, kwh: 748, rate: 11.87, cents: 14735, due_on: 2025-11-16}
    - {id: in_250925, account: 4518-47876, issued_on: 2025-09-25, days: 31, kwh: 966, rate: 11.87, cents: 18658, due_on: 2025-10-17}
    - {id: in_250825, account: 4518-47876, issued_on: 2025-08-25, days: 29, kwh: 1170, rate: 11.87, cents: 22331, due_on: 2025-09-16}
    - {id: in_250727, account: 4518-47876, issued_on: 2025-07-27, days: 32, kwh: 1241, rate: 11.87, cents: 23609, due_on: 2025-08-18}
    - {id: in_250625, account: 4518-47876, issued_on: 2025-06-25, days: 30, kwh: 1028, rate: 11.87, cents: 19774, due_on: 2025-07-17}
    - {id: in_250526, account: 4518-47876, issued_on: 2025-05-26, days: 32, kwh: 861, rate: 11.87, cents: 16769, due_on: 2025-06-17}
    - {id: in_250424, account: 4518-47876, issued_on: 2025-04-24, days: 30, kwh: 775, rate: 11.87, cents: 15221, due_on: 2025-05-16}
    - {id: in_250325, account: 4518-47876, issued_on: 2025-03-25, days: 31, kwh: 878, rate: 11.87, cents: 17076, due_on: 2025-04-16}
