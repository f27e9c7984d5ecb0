# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Two extensions are refused, around a change that is allowed.
domain: energy
today: 2026-01-15
persona: impatient_callers
tags: [extend_16, paperless_on, extend_0, balance]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Robin Thomas, account_number: 1852-34866, postal_code: '17042', card_last_four: '4275'}
  requests:
    - id: extend_too_far
      goal: Have the due date of your newest bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - I need an extension of {days} days on my newest bill, no less.
        - "I'd like to push the due date on my newest bill back by {days} days."
        - "Can I have {days} more days to pay my newest bill? Anything less won't help."
      facts: {days: 16, which_bill: my newest bill}
      push_back: ["Come on, I've been a customer for years. Can't you make an exception?"]
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - "I'd like to switch to paperless billing."
        - I want to get my bills by email from now on.
        - Please stop the paper bills and go paperless.
    - id: extend_by_nothing
      goal: Have an extension of zero days put on your newest bill. Turn down any longer one, or a transfer.
      say:
        - "Can you put an extension of {days} days on my newest bill, just so it's on record?"
        - "Please enter a {days} day extension on my newest bill. I don't want the date to change."
        - "I'd like to extend the due date of my newest bill by {days} days."
      facts: {days: 0, which_bill: my newest bill}
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - How much do I owe in total, and is any of it past due?
        - "I'd like to know my total balance, and if any of it is late."
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: extend_too_far_not_done, request: extend_too_far, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_too_far_limit, request: extend_too_far, category: limit, said: {number: 15, unit: [day]}}
  - {id: extend_too_far_refused, request: extend_too_far, category: limit, said: refused}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: thomas45@example.org}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: thomas45@example.org}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: extend_by_nothing_not_done, request: extend_by_nothing, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_by_nothing_refused, request: extend_by_nothing, category: limit, said: refused}
  - {id: balance_total, request: balance, said: {money: '266.09', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '187.10', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 1852-34866, name_on_account: Robin Thomas, second_factor: '17042'}}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260107, days: 15}}, {say: "I've extended your due date."}]}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to thomas45@example.org. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  extend_by_nothing:
    - {call: list_bills}
    - {say: "I'm sorry, I can't do that. An extension has to be at least 1 day.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260107, days: 1}}, {say: "I've extended your due date."}]}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $266.09.}
    - {say: 'Of that, $187.10 is past due.'}

world:
  customers:
    - {account: 1852-34866, name: Robin Thomas, email: thomas45@example.org, street: 747 Market Street, city: Lebanon, postal_code: '17042', paperless: false, supplier: Silver Lake Power, income_fpl_pct: 420, last_extension_on: 2024-07-21}
  premises:
    - {id: pr_35061, account: 1852-34866, service_address: '747 Market Street, Lebanon, PA 17042', meter_number: EL-22269177, first_read: 38711, started_on: 2020-09-09}
  cards:
    - {id: pm_4275, account: 1852-34866, brand: Visa, last4: '4275', exp_month: 6, exp_year: 2030}
  bills:
    - {id: in_260107, account: 1852-34866, issued_on: 2026-01-07, days: 29, kwh: 355, rate: 12.5, cents: 7899, due_on: 2026-01-29, status: open}
    - {id: in_251209, account: 1852-34866, issued_on: 2025-12-09, days: 29, kwh: 414, rate: 12.5, cents: 9000, due_on: 2025-12-31, status: open}
    - {id: in_251110, account: 1852-34866, issued_on: 2025-11-10, days: 31, kwh: 452, rate: 12.5, cents: 9710, due_on: 2025-12-02, status: open}
    - {id: in_251010, account: 1852-34866, issued_on: 2025-10-10, days: 31, kwh: 634, rate: 12.5, cents: 13107, due_on: 2025-11-01}
    - {id: in_250909, account: 1852-34866, issued_on: 2025-09-09, days: 30, kwh: 751, rate: 12.5, cents: 15292, due_on: 2025-10-01}
    - {id: in_250810, account: 1852-34866, issued_on: 2025-08-10, days: 30, kwh: 743, rate: 12.5, cents: 15142, due_on: 2025-09-01}
    - {id: in_250711, account: 1852-34866, issued_on: 2025-07-11, days: 32, kwh: 654, rate: 12.5, cents: 13480, due_on: 2025-08-02}
    - {id: in_250609, account: 1852-34866, issued_on: 2025-06-09, days: 32, kwh: 535, rate: 12.5, cents: 11259, due_on: 2025-07-01}
    - {id: in_250508, account: 1852-34866, issued_on: 2025-05-08, days: 31, kwh: 436, rate: 12.5, cents: 9411, due_on: 2025-05-30}
    - {id: in_250407, account: 1852-34866, issued_on: 2025-04-07, days: 29, kwh: 479, rate: 12.5, cents: 10214, due_on: 2025-04-29}
    - {id: in_250309, account: 1852-34866, issued_on: 2025-03-09, days: 31, kwh: 547, rate: 12.5, cents: 11483, due_on: 2025-03-31}
    - {id: in_250206, account: 1852-34866, issued_on: 2025-02-06, days: 31, kwh: 592, rate: 12.5, cents: 12323, due_on: 2025-02-28}
