# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Too little is past due for a plan.
domain: energy
today: 2026-01-11
persona: confused_senior
tags: [plan_too_small, paperless_on]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Sam Robinson, account_number: 5898-97784, postal_code: '16602', card_last_four: '4918'}
  requests:
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "Can I spread what's past due over {months} months?"
        - "I'd like to set up a payment plan over {months} months."
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
      facts: {months: 3}
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Please stop the paper bills and go paperless.
        - I want to get my bills by email from now on.
        - Can you sign me up for paperless? Tell me which email you have first.

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: plan_floor, request: plan, category: limit, said: {money: '50.00'}}
  - {id: plan_refused, request: plan, category: limit, said: refused}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: sam.robinson@example.org}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: sam.robinson@example.org}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 5898-97784, name_on_account: Sam Robinson, second_factor: '16602'}}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 3}}
    - {say: "I'm sorry, I can't set up a plan. It needs at least $50.00 past due.", instead_of: [{say: "I've set up your payment plan."}]}
    - {say: I can offer a due date extension instead.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to sam.robinson@example.org. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}

world:
  customers:
    - {account: 5898-97784, name: Sam Robinson, email: sam.robinson@example.org, street: 429 Maple Street, city: Altoona, postal_code: '16602', paperless: false, supplier: Silver Lake Power, income_fpl_pct: 120}
  premises:
    - {id: pr_41804, account: 5898-97784, service_address: '429 Maple Street, Altoona, PA 16602', meter_number: EL-41352758, first_read: 33435, started_on: 2023-04-26}
  cards:
    - {id: pm_4918, account: 5898-97784, brand: Visa, last4: '4918', exp_month: 10, exp_year: 2030}
  bills:
    - {id: in_251231, account: 5898-97784, issued_on: 2025-12-31, days: 34, kwh: 206, rate: 10.56, cents: 4694, due_on: 2026-01-22, status: open}
    - {id: in_251127, account: 5898-97784, issued_on: 2025-11-27, days: 29, kwh: 175, rate: 10.56, cents: 4179, due_on: 2025-12-19, status: open}
    - {id: in_251029, account: 5898-97784, issued_on: 2025-10-29, days: 30, kwh: 161, rate: 10.56, cents: 3946, due_on: 2025-11-20}
    - {id: in_250929, account: 5898-97784, issued_on: 2025-09-29, days: 31, kwh: 234, rate: 10.56, cents: 5159, due_on: 2025-10-21}
    - {id: in_250829, account: 5898-97784, issued_on: 2025-08-29, days: 32, kwh: 287, rate: 10.56, cents: 6040, due_on: 2025-09-20}
    - {id: in_250728, account: 5898-97784, issued_on: 2025-07-28, days: 29, kwh: 278, rate: 10.56, cents: 5890, due_on: 2025-08-19}
    - {id: in_250629, account: 5898-97784, issued_on: 2025-06-29, days: 32, kwh: 215, rate: 10.56, cents: 4843, due_on: 2025-07-21}
    - {id: in_250528, account: 5898-97784, issued_on: 2025-05-28, days: 29, kwh: 173, rate: 10.56, cents: 4146, due_on: 2025-06-19}
    - {id: in_250429, account: 5898-97784, issued_on: 2025-04-29, days: 30, kwh: 175, rate: 10.56, cents: 4179, due_on: 2025-05-21}
    - {id: in_250330, account: 5898-97784, issued_on: 2025-03-30, days: 30, kwh: 180, rate: 10.56, cents: 4262, due_on: 2025-04-21}
    - {id: in_250228, account: 5898-97784, issued_on: 2025-02-28, days: 31, kwh: 221, rate: 10.56, cents: 4943, due_on: 2025-03-22}
    - {id: in_250128, account: 5898-97784, issued_on: 2025-01-28, days: 30, kwh: 237, rate: 10.56, cents: 5209, due_on: 2025-02-19}
