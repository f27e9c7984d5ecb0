# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: After an extension, nothing is past due any more.
domain: energy
today: 2026-10-27
persona: everyday
tags: [paperless_on, extend_overdue, balance]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Kelly Thomas, account_number: 9256-45901, postal_code: '17603', card_last_four: '7320'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Please stop the paper bills and go paperless.
        - Can you sign me up for paperless? Tell me which email you have first.
        - I want to get my bills by email from now on.
    - id: extend
      goal: Have the due date of your overdue bill moved back by your number of days. Take nothing else instead.
      say:
        - Can I have {days} more days to pay my overdue bill?
        - Could you extend the due date of my overdue bill by {days} days?
        - "I'd like to push the due date on my overdue bill back by {days} days."
      facts: {days: 15, which_bill: my overdue bill}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - How much do I owe in total, and is any of it past due?
        - What do I owe altogether right now? Is anything overdue?
        - "I'd like to know my total balance, and if any of it is late."
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: kelly.thomas@example.com}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: kelly.thomas@example.com}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_260925}, to: {due_on: 2026-11-01}}}, {updated: {table: customers, to: {last_extension_on: 2026-10-27}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-11-01}}
  - {id: balance_total, request: balance, said: {money: '161.12'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 9256-45901, name_on_account: Kelly Thomas, second_factor: '17603'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to kelly.thomas@example.com. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_260925, days: 15}}
    - {say: "I've extended it. The new due date is November 1, and it is still due then."}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $161.12.}
    - {say: Nothing is past due.}

world:
  customers:
    - {account: 9256-45901, name: Kelly Thomas, email: kelly.thomas@example.com, street: 436 Maple Street, city: Lancaster, postal_code: '17603', paperless: false, supplier: Red Maple Power, income_fpl_pct: 210, last_extension_on: 2025-09-26}
  premises:
    - {id: pr_83816, account: 9256-45901, service_address: '436 Maple Street, Lancaster, PA 17603', meter_number: EL-76555624, first_read: 57226, started_on: 2023-01-04}
  cards:
    - {id: pm_7320, account: 9256-45901, brand: Visa, last4: '7320', exp_month: 9, exp_year: 2029}
    - {id: pm_8948, account: 9256-45901, brand: Mastercard, last4: '8948', exp_month: 10, exp_year: 2029}
  bills:
    - {id: in_261026, account: 9256-45901, issued_on: 2026-10-26, days: 31, kwh: 319, rate: 16.38, cents: 8538, due_on: 2026-11-17, status: open}
    - {id: in_260925, account: 9256-45901, issued_on: 2026-09-25, days: 31, kwh: 334, rate: 12.69, cents: 7574, due_on: 2026-10-17, status: open}
    - {id: in_260825, account: 9256-45901, issued_on: 2026-08-25, days: 32, kwh: 451, rate: 12.69, cents: 9782, due_on: 2026-09-16}
    - {id: in_260724, account: 9256-45901, issued_on: 2026-07-24, days: 29, kwh: 392, rate: 12.69, cents: 8668, due_on: 2026-08-15}
    - {id: in_260625, account: 9256-45901, issued_on: 2026-06-25, days: 30, kwh: 346, rate: 12.69, cents: 7801, due_on: 2026-07-17}
    - {id: in_260526, account: 9256-45901, issued_on: 2026-05-26, days: 31, kwh: 263, rate: 12.69, cents: 6234, due_on: 2026-06-17}
    - {id: in_260425, account: 9256-45901, issued_on: 2026-04-25, days: 32, kwh: 264, rate: 12.69, cents: 6253, due_on: 2026-05-17}
    - {id: in_260324, account: 9256-45901, issued_on: 2026-03-24, days: 31, kwh: 287, rate: 12.69, cents: 6688, due_on: 2026-04-15}
    - {id: in_260221, account: 9256-45901, issued_on: 2026-02-21, days: 30, kwh: 293, rate: 12.69, cents: 6800, due_on: 2026-03-15}
    - {id: in_260122, account: 9256-45901, issued_on: 2026-01-22, days: 29, kwh: 320, rate: 12.69, cents: 7310, due_on: 2026-02-13}
    - {id: in_251224, account: 9256-45901, issued_on: 2025-12-24, days: 29, kwh: 293, rate: 12.69, cents: 6800, due_on: 2026-01-15}
    - {id: in_251125, account: 9256-45901, issued_on: 2025-11-25, days: 31, kwh: 266, rate: 12.69, cents: 6291, due_on: 2025-12-17}
