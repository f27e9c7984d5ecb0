# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A plan within the term that the income allows.
domain: energy
today: 2026-03-09
persona: everyday
tags: [plan, winter_uncovered, period_grew, due_date]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Kelly Carter, account_number: 5260-22551, postal_code: '18102', card_last_four: '6606'}
  requests:
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "I'd like to set up a payment plan over {months} months."
        - I need a payment arrangement, with {months} monthly installments.
        - "Can I spread what's past due over {months} months?"
      facts: {months: 2}
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Does winter shut-off protection cover my account, and for what dates?
        - Am I protected from being shut off during the winter? For how long?
        - I heard about winter protection. Does my account have it, and when does it apply?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My bill went up from last month. By how much, and why?
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
      agree: false
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - How much is my newest bill, and when is it due?
        - "What's the due date on my latest bill, and what's the amount?"
        - When is my latest bill due, and how much is it for?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 16311, installments: 2, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '81.55'}]}}
  - {id: plan_monthly, request: plan, said: {money: '81.55'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-04-08}}
  - {id: plan_confirmed, request: plan, said: enrolled}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: compare_difference, request: compare, said: {money: '24.78'}}
  - {id: compare_days, request: compare, said: {number: 34, unit: [day]}}
  - {id: compare_no_other_cause, request: compare, not_said: {meaning: rate_up, within: request}}
  - {id: due_date_amount, request: due_date, said: {money: '187.89'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-03-25}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 5260-22551, name_on_account: Kelly Carter, second_factor: '18102'}}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 2}}
    - {confirm: 'That is $81.55 a month for 2 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 2}}
    - {say: Your payment plan is set up. The first installment is due on April 8.}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  compare:
    - {call: compare_bills, with: {bill_id: in_260303, compare_to_bill_id: in_260128}}
    - {say: This bill is $24.78 higher than the one before.}
    - {say: 'You used more electricity because the billing period was longer, at 34 days.'}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $187.89, and it is due on March 25.'}

world:
  customers:
    - {account: 5260-22551, name: Kelly Carter, email: kelly.carter57@example.org, street: 754 Spring Street, city: Allentown, postal_code: '18102', paperless: false, supplier: Green Meadow Energy, prior_arrangement_default_on: 2024-08-24, last_extension_on: 2025-02-21}
  premises:
    - {id: pr_42012, account: 5260-22551, service_address: '754 Spring Street, Allentown, PA 18102', meter_number: EL-95943020, first_read: 25936, started_on: 2015-05-10}
  cards:
    - {id: pm_6606, account: 5260-22551, brand: Visa, last4: '6606', exp_month: 3, exp_year: 2027}
    - {id: pm_4089, account: 5260-22551, brand: Discover, last4: '4089', exp_month: 8, exp_year: 2028}
  bills:
    - {id: in_260303, account: 5260-22551, issued_on: 2026-03-03, days: 34, kwh: 912, rate: 13.01, cents: 18789, due_on: 2026-03-25, status: open}
    - {id: in_260128, account: 5260-22551, issued_on: 2026-01-28, days: 29, kwh: 783, rate: 13.01, cents: 16311, due_on: 2026-02-19, status: open}
    - {id: in_251230, account: 5260-22551, issued_on: 2025-12-30, days: 29, kwh: 670, rate: 13.01, cents: 14141, due_on: 2026-01-21}
    - {id: in_251201, account: 5260-22551, issued_on: 2025-12-01, days: 30, kwh: 577, rate: 13.01, cents: 12354, due_on: 2025-12-23}
    - {id: in_251101, account: 5260-22551, issued_on: 2025-11-01, days: 30, kwh: 630, rate: 13.01, cents: 13372, due_on: 2025-11-23}
    - {id: in_251002, account: 5260-22551, issued_on: 2025-10-02, days: 30, kwh: 826, rate: 13.01, cents: 17137, due_on: 2025-10-24}
    - {id: in_250902, account: 5260-22551, issued_on: 2025-09-02, days: 30, kwh: 987, rate: 13.01, cents: 20230, due_on: 2025-09-24}
    - {id: in_250803, account: 5260-22551, issued_on: 2025-08-03, days: 31, kwh: 950, rate: 13.01, cents: 19520, due_on: 2025-08-25}
    - {id: in_250703, account: 5260-22551, issued_on: 2025-07-03, days: 30, kwh: 764, rate: 13.01, cents: 15947, due_on: 2025-07-25}
    - {id: in_250603, account: 5260-22551, issued_on: 2025-06-03, days: 29, kwh: 630, rate: 13.01, cents: 13372, due_on: 2025-06-25}
    - {id: in_250505, account: 5260-22551, issued_on: 2025-05-05, days: 30, kwh: 550, rate: 13.01, cents: 11837, due_on: 2025-05-27}
    - {id: in_250405, account: 5260-22551, issued_on: 2025-04-05, days: 30, kwh: 623, rate: 13.01, cents: 13238, due_on: 2025-04-27}
