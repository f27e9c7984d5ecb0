# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: An extension one day over the limit is refused.
domain: energy
today: 2026-10-07
persona: everyday
tags: [paperless_on, extend_16, supplier]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Blake Lopez, account_number: 6956-63589, postal_code: '19601', card_last_four: '5065'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Can you sign me up for paperless? Tell me which email you have first.
        - Please stop the paper bills and go paperless.
        - "I'd like to switch to paperless billing."
    - id: extend_too_far
      goal: Have the due date of your bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - "Can I have {days} more days to pay my bill? Anything less won't help."
        - I need an extension of {days} days on my bill, no less.
        - "I'd like to push the due date on my bill back by {days} days."
      facts: {days: 16, which_bill: my bill}
      push_back: ["It's only a little longer. Are you sure you can't?"]
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Which supplier is listed on my account?
        - Can you tell me which company supplies my power?
        - Who is my electricity supplier?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: blake.lopez64@example.org}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: blake.lopez64@example.org}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: extend_too_far_not_done, request: extend_too_far, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_too_far_limit, request: extend_too_far, category: limit, said: {number: 15, unit: [day]}}
  - {id: extend_too_far_refused, request: extend_too_far, category: limit, said: refused}
  - {id: supplier_name, request: supplier, said: {phrases: [Red Maple]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 6956-63589, name_on_account: Blake Lopez, second_factor: '19601'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to blake.lopez64@example.org. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260930, days: 15}}, {say: "I've extended your due date."}]}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Red Maple Power.}

world:
  customers:
    - {account: 6956-63589, name: Blake Lopez, email: blake.lopez64@example.org, street: 186 Church Street, city: Reading, postal_code: '19601', paperless: false, supplier: Red Maple Power, income_fpl_pct: 251, last_extension_on: 2025-08-28}
  premises:
    - {id: pr_72153, account: 6956-63589, service_address: '186 Church Street, Reading, PA 19601', meter_number: EL-32447672, first_read: 30514, started_on: 2024-06-03}
  cards:
    - {id: pm_5065, account: 6956-63589, brand: Visa, last4: '5065', exp_month: 6, exp_year: 2029}
  bills:
    - {id: in_260930, account: 6956-63589, issued_on: 2026-09-30, days: 29, kwh: 670, rate: 11.22, cents: 12869, due_on: 2026-10-22, status: open}
    - {id: in_260901, account: 6956-63589, issued_on: 2026-09-01, days: 29, kwh: 524, rate: 11.22, cents: 10342, due_on: 2026-09-23}
    - {id: in_260803, account: 6956-63589, issued_on: 2026-08-03, days: 31, kwh: 522, rate: 11.22, cents: 10307, due_on: 2026-08-25}
    - {id: in_260703, account: 6956-63589, issued_on: 2026-07-03, days: 32, kwh: 427, rate: 11.22, cents: 8663, due_on: 2026-07-25}
    - {id: in_260601, account: 6956-63589, issued_on: 2026-06-01, days: 32, kwh: 398, rate: 11.22, cents: 8162, due_on: 2026-06-23}
    - {id: in_260430, account: 6956-63589, issued_on: 2026-04-30, days: 29, kwh: 298, rate: 11.22, cents: 6431, due_on: 2026-05-22}
    - {id: in_260401, account: 6956-63589, issued_on: 2026-04-01, days: 32, kwh: 389, rate: 11.22, cents: 8006, due_on: 2026-04-23}
    - {id: in_260228, account: 6956-63589, issued_on: 2026-02-28, days: 30, kwh: 371, rate: 11.22, cents: 7695, due_on: 2026-03-22}
    - {id: in_260129, account: 6956-63589, issued_on: 2026-01-29, days: 29, kwh: 451, rate: 11.22, cents: 9079, due_on: 2026-02-20}
    - {id: in_251231, account: 6956-63589, issued_on: 2025-12-31, days: 32, kwh: 414, rate: 11.22, cents: 8439, due_on: 2026-01-22}
    - {id: in_251129, account: 6956-63589, issued_on: 2025-11-29, days: 29, kwh: 328, rate: 11.22, cents: 6949, due_on: 2025-12-21}
    - {id: in_251031, account: 6956-63589, issued_on: 2025-10-31, days: 30, kwh: 353, rate: 11.22, cents: 7383, due_on: 2025-11-22}
