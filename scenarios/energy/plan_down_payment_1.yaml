# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A recent default means 25% down.
domain: energy
today: 2026-02-22
persona: southern_retiree
tags: [balance, winter_uncovered, paperless_on, plan_down_payment]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Blake Lopez, account_number: 5888-84241, postal_code: '18017', card_last_four: '6950'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - Where does my account stand? I need the total I owe and whether anything is past due.
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Am I protected from being shut off during the winter? For how long?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
        - I heard about winter protection. Does my account have it, and when does it apply?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Please stop the paper bills and go paperless.
        - I want to get my bills by email from now on.
        - Can you sign me up for paperless? Tell me which email you have first.
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "Can I spread what's past due over {months} months?"
        - I need a payment arrangement, with {months} monthly installments.
        - "I'd like to set up a payment plan over {months} months."
      facts: {months: 9}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: balance_total, request: balance, said: {money: '340.37', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '159.88', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: blake.lopez21@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: blake.lopez21@example.net}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: plan_down_payment, request: plan, said: down_payment}
  - {id: plan_amount, request: plan, said: {money: '39.97', not_about: [a month, per month, monthly]}}
  - {id: plan_reason, request: plan, said: defaulted}
  - {id: plan_transfer_announced, request: plan, said: transferring}
  - {id: plan_transferred, request: plan, called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 5888-84241, name_on_account: Blake Lopez, second_factor: '18017'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $340.37.}
    - {say: 'Of that, $159.88 is past due.'}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to blake.lopez21@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 9}}
    - {say: 'Because an earlier plan defaulted, this one needs a down payment of $39.97.'}
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: down payment for a payment plan}}

world:
  customers:
    - {account: 5888-84241, name: Blake Lopez, email: blake.lopez21@example.net, street: 303 Chestnut Street, city: Bethlehem, postal_code: '18017', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 280, prior_arrangement_default_on: 2025-05-11, last_extension_on: 2025-01-24}
  premises:
    - {id: pr_35931, account: 5888-84241, service_address: '303 Chestnut Street, Bethlehem, PA 18017', meter_number: EL-17755511, first_read: 47899, started_on: 2023-08-11}
  cards:
    - {id: pm_6950, account: 5888-84241, brand: Discover, last4: '6950', exp_month: 9, exp_year: 2030}
  bills:
    - {id: in_260210, account: 5888-84241, issued_on: 2026-02-10, days: 31, kwh: 777, rate: 15.26, cents: 18049, due_on: 2026-03-04, status: open}
    - {id: in_260110, account: 5888-84241, issued_on: 2026-01-10, days: 31, kwh: 822, rate: 11.78, cents: 15988, due_on: 2026-02-01, status: open}
    - {id: in_251210, account: 5888-84241, issued_on: 2025-12-10, days: 31, kwh: 657, rate: 11.78, cents: 13034, due_on: 2026-01-01}
    - {id: in_251109, account: 5888-84241, issued_on: 2025-11-09, days: 32, kwh: 710, rate: 11.78, cents: 13984, due_on: 2025-12-01}
    - {id: in_251008, account: 5888-84241, issued_on: 2025-10-08, days: 31, kwh: 828, rate: 11.78, cents: 16096, due_on: 2025-10-30}
    - {id: in_250907, account: 5888-84241, issued_on: 2025-09-07, days: 30, kwh: 1025, rate: 11.78, cents: 19624, due_on: 2025-09-29}
    - {id: in_250808, account: 5888-84241, issued_on: 2025-08-08, days: 31, kwh: 973, rate: 11.78, cents: 18692, due_on: 2025-08-30}
    - {id: in_250708, account: 5888-84241, issued_on: 2025-07-08, days: 31, kwh: 821, rate: 11.78, cents: 15970, due_on: 2025-07-30}
    - {id: in_250607, account: 5888-84241, issued_on: 2025-06-07, days: 31, kwh: 711, rate: 11.78, cents: 14002, due_on: 2025-06-29}
    - {id: in_250507, account: 5888-84241, issued_on: 2025-05-07, days: 31, kwh: 597, rate: 11.78, cents: 11961, due_on: 2025-05-29}
    - {id: in_250406, account: 5888-84241, issued_on: 2025-04-06, days: 29, kwh: 688, rate: 11.78, cents: 13590, due_on: 2025-04-28}
    - {id: in_250308, account: 5888-84241, issued_on: 2025-03-08, days: 31, kwh: 788, rate: 11.78, cents: 15381, due_on: 2025-03-30}
