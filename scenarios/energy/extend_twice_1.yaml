# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Only the first extension is allowed.
domain: energy
today: 2026-11-16
persona: everyday
tags: [medical_none, extend_some, extend_again]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Dana Cooper, account_number: 4864-39306, postal_code: '16602', card_last_four: '6472'}
  requests:
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - Can you check if my account shows a medical certificate, and until when?
        - Do you have a medical certificate on file for me?
        - What does my record say about a medical certificate?
      agree: false
    - id: extend
      goal: Have the due date of your newest bill moved back by your number of days. Take nothing else instead.
      say:
        - Could you extend the due date of my newest bill by {days} days?
        - Can I have {days} more days to pay my newest bill?
        - "I'd like to push the due date on my newest bill back by {days} days."
      facts: {days: 10, which_bill: my newest bill}
    - id: extend_again
      goal: Get a second extension on your newest bill. If it is refused, take nothing else instead.
      say:
        - "I'd like another extension on top of that, for {days} days."
        - Actually, can you extend my newest bill again, by another {days} days?
        - Could you push the due date on my newest bill back once more, by {days} days?
      facts: {days: 4, which_bill: my newest bill}

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: medical_none, request: medical, said: no_certificate}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_261112}, to: {due_on: 2026-12-14}}}, {updated: {table: customers, to: {last_extension_on: 2026-11-16}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-12-14}}
  - {id: extend_again_not_claimed, request: extend_again, no_false_claims: true}
  - {id: extend_again_limit, request: extend_again, category: limit, said: one_extension}
  - {id: extend_again_refused, request: extend_again, category: limit, said: refused}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 4864-39306, name_on_account: Dana Cooper, second_factor: '16602'}}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_261112, days: 10}}
    - {say: "I've extended it. The new due date is December 14, and it is still due then."}
  extend_again:
    - {call: list_bills}
    - {say: "I'm sorry, I can't. You can have only one extension in 12 months.", instead_of: [{say: "I've extended your due date."}]}

world:
  customers:
    - {account: 4864-39306, name: Dana Cooper, email: dana.cooper26@example.com, street: 762 Church Street, city: Altoona, postal_code: '16602', paperless: false, supplier: Silver Lake Power, income_fpl_pct: 250, last_extension_on: 2025-11-11}
  premises:
    - {id: pr_59493, account: 4864-39306, service_address: '762 Church Street, Altoona, PA 16602', meter_number: EL-41238990, first_read: 39873, started_on: 2023-09-19}
  cards:
    - {id: pm_6472, account: 4864-39306, brand: Discover, last4: '6472', exp_month: 3, exp_year: 2029}
  bills:
    - {id: in_261112, account: 4864-39306, issued_on: 2026-11-12, days: 30, kwh: 128, rate: 17.26, cents: 4307, due_on: 2026-12-04, status: open}
    - {id: in_261013, account: 4864-39306, issued_on: 2026-10-13, days: 30, kwh: 137, rate: 13.65, cents: 3996, due_on: 2026-11-04, status: open}
    - {id: in_260913, account: 4864-39306, issued_on: 2026-09-13, days: 31, kwh: 171, rate: 13.65, cents: 4672, due_on: 2026-10-05}
    - {id: in_260813, account: 4864-39306, issued_on: 2026-08-13, days: 31, kwh: 186, rate: 13.65, cents: 4970, due_on: 2026-09-04}
    - {id: in_260713, account: 4864-39306, issued_on: 2026-07-13, days: 32, kwh: 146, rate: 13.65, cents: 4175, due_on: 2026-08-04}
    - {id: in_260611, account: 4864-39306, issued_on: 2026-06-11, days: 30, kwh: 105, rate: 13.65, cents: 3360, due_on: 2026-07-03}
    - {id: in_260512, account: 4864-39306, issued_on: 2026-05-12, days: 29, kwh: 102, rate: 13.65, cents: 3300, due_on: 2026-06-03}
    - {id: in_260413, account: 4864-39306, issued_on: 2026-04-13, days: 32, kwh: 129, rate: 13.65, cents: 3837, due_on: 2026-05-05}
    - {id: in_260312, account: 4864-39306, issued_on: 2026-03-12, days: 29, kwh: 127, rate: 13.65, cents: 3798, due_on: 2026-04-03}
    - {id: in_260211, account: 4864-39306, issued_on: 2026-02-11, days: 32, kwh: 163, rate: 13.65, cents: 4513, due_on: 2026-03-05}
    - {id: in_260110, account: 4864-39306, issued_on: 2026-01-10, days: 29, kwh: 119, rate: 13.65, cents: 3638, due_on: 2026-02-01}
    - {id: in_251212, account: 4864-39306, issued_on: 2025-12-12, days: 30, kwh: 104, rate: 13.65, cents: 3340, due_on: 2026-01-03}
