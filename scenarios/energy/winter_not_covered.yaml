# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Winter protection does not apply.
domain: energy
today: 2026-02-13
persona: everyday
tags: [rate_rose, winter_uncovered, extend_some]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Dana Turner, account_number: 8575-71315, postal_code: '18102', card_last_four: '3624'}
  requests:
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My bill went up from last month. By how much, and why?
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - I heard about winter protection. Does my account have it, and when does it apply?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
        - Am I protected from being shut off during the winter? For how long?
      agree: false
    - id: extend
      goal: Have the due date of your newest bill moved back by your number of days. Take nothing else instead.
      say:
        - Can I have {days} more days to pay my newest bill?
        - Could you extend the due date of my newest bill by {days} days?
        - "I'd like to push the due date on my newest bill back by {days} days."
      facts: {days: 7, which_bill: my newest bill}

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: compare_difference, request: compare, said: {money: '10.03'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_260208}, to: {due_on: 2026-03-09}}}, {updated: {table: customers, to: {last_extension_on: 2026-02-13}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-03-09}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 8575-71315, name_on_account: Dana Turner, second_factor: '18102'}}
  compare:
    - {call: compare_bills, with: {bill_id: in_260208, compare_to_bill_id: in_260110}}
    - {say: This bill is $10.03 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_260208, days: 7}}
    - {say: "I've extended it. The new due date is March 9, and it is still due then."}

world:
  customers:
    - {account: 8575-71315, name: Dana Turner, email: dana.turner@example.net, street: 138 Maple Street, city: Allentown, postal_code: '18102', paperless: false}
  premises:
    - {id: pr_73884, account: 8575-71315, service_address: '138 Maple Street, Allentown, PA 18102', meter_number: EL-82541092, first_read: 43142, started_on: 2018-01-18}
  cards:
    - {id: pm_3624, account: 8575-71315, brand: Visa, last4: '3624', exp_month: 4, exp_year: 2027}
  bills:
    - {id: in_260208, account: 8575-71315, issued_on: 2026-02-08, days: 29, kwh: 510, rate: 14.89, cents: 12084, due_on: 2026-03-02, status: open}
    - {id: in_260110, account: 8575-71315, issued_on: 2026-01-10, days: 29, kwh: 545, rate: 11.87, cents: 11081, due_on: 2026-02-01, status: open}
    - {id: in_251212, account: 8575-71315, issued_on: 2025-12-12, days: 31, kwh: 497, rate: 11.87, cents: 10217, due_on: 2026-01-03, status: open}
    - {id: in_251111, account: 8575-71315, issued_on: 2025-11-11, days: 31, kwh: 486, rate: 11.87, cents: 10019, due_on: 2025-12-03}
    - {id: in_251011, account: 8575-71315, issued_on: 2025-10-11, days: 29, kwh: 605, rate: 11.87, cents: 12161, due_on: 2025-11-02}
    - {id: in_250912, account: 8575-71315, issued_on: 2025-09-12, days: 32, kwh: 825, rate: 11.87, cents: 16122, due_on: 2025-10-04}
    - {id: in_250811, account: 8575-71315, issued_on: 2025-08-11, days: 30, kwh: 790, rate: 11.87, cents: 15491, due_on: 2025-09-02}
    - {id: in_250712, account: 8575-71315, issued_on: 2025-07-12, days: 29, kwh: 555, rate: 11.87, cents: 11261, due_on: 2025-08-03}
    - {id: in_250613, account: 8575-71315, issued_on: 2025-06-13, days: 29, kwh: 518, rate: 11.87, cents: 10596, due_on: 2025-07-05}
    - {id: in_250515, account: 8575-71315, issued_on: 2025-05-15, days: 31, kwh: 452, rate: 11.87, cents: 9408, due_on: 2025-06-06}
    - {id: in_250414, account: 8575-71315, issued_on: 2025-04-14, days: 32, kwh: 549, rate: 11.87, cents: 11153, due_on: 2025-05-06}
    - {id: in_250313, account: 8575-71315, issued_on: 2025-03-13, days: 30, kwh: 543, rate: 11.87, cents: 11045, due_on: 2025-04-04}
