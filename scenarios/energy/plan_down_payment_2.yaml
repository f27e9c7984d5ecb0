# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A recent default means 25% down.
domain: energy
today: 2026-09-23
persona: everyday
tags: [period_grew, plan_down_payment]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Logan Bennett, account_number: 1744-36124, postal_code: '18505', card_last_four: '3311'}
  requests:
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My latest bill jumped compared to the month before. What caused that?
        - How come my newest bill is more than the previous one?
        - My bill went up from last month. By how much, and why?
      agree: false
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "I'd like to set up a payment plan over {months} months."
        - "Can I spread what's past due over {months} months?"
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
      facts: {months: 48}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: compare_difference, request: compare, said: {money: '13.45'}}
  - {id: compare_days, request: compare, said: {number: 34, unit: [day]}}
  - {id: compare_no_other_cause, request: compare, not_said: {meaning: rate_up, within: request}}
  - {id: plan_down_payment, request: plan, said: down_payment}
  - {id: plan_amount, request: plan, said: {money: '44.19', not_about: [a month, per month, monthly]}}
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
    - {call: verify_caller, with: {account_number: 1744-36124, name_on_account: Logan Bennett, second_factor: '18505'}}
  compare:
    - {call: compare_bills, with: {bill_id: in_260911, compare_to_bill_id: in_260808}}
    - {say: This bill is $13.45 higher than the one before.}
    - {say: 'You used more electricity because the billing period was longer, at 34 days.'}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 48}}
    - {say: 'Because an earlier plan defaulted, this one needs a down payment of $44.19.'}
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: down payment for a payment plan}}

world:
  customers:
    - {account: 1744-36124, name: Logan Bennett, email: logan.bennett84@example.net, street: 722 Maple Street, city: Scranton, postal_code: '18505', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 150, prior_arrangement_default_on: 2026-07-01}
  premises:
    - {id: pr_89536, account: 1744-36124, service_address: '722 Maple Street, Scranton, PA 18505', meter_number: EL-51163265, first_read: 6323, started_on: 2019-04-12}
  cards:
    - {id: pm_3311, account: 1744-36124, brand: Visa, last4: '3311', exp_month: 7, exp_year: 2030}
  bills:
    - {id: in_260911, account: 1744-36124, issued_on: 2026-09-11, days: 34, kwh: 581, rate: 10.19, cents: 10694, due_on: 2026-10-03, status: open}
    - {id: in_260808, account: 1744-36124, issued_on: 2026-08-08, days: 29, kwh: 498, rate: 10.19, cents: 9349, due_on: 2026-08-30, status: open}
    - {id: in_260710, account: 1744-36124, issued_on: 2026-07-10, days: 30, kwh: 435, rate: 10.19, cents: 8327, due_on: 2026-08-01, status: open}
    - {id: in_260610, account: 1744-36124, issued_on: 2026-06-10, days: 32, kwh: 404, rate: 10.19, cents: 7824, due_on: 2026-07-02}
    - {id: in_260509, account: 1744-36124, issued_on: 2026-05-09, days: 30, kwh: 332, rate: 10.19, cents: 6657, due_on: 2026-05-31}
    - {id: in_260409, account: 1744-36124, issued_on: 2026-04-09, days: 30, kwh: 384, rate: 10.19, cents: 7500, due_on: 2026-05-01}
    - {id: in_260310, account: 1744-36124, issued_on: 2026-03-10, days: 32, kwh: 410, rate: 10.19, cents: 7921, due_on: 2026-04-01}
    - {id: in_260206, account: 1744-36124, issued_on: 2026-02-06, days: 31, kwh: 469, rate: 10.19, cents: 8879, due_on: 2026-02-28}
    - {id: in_260106, account: 1744-36124, issued_on: 2026-01-06, days: 30, kwh: 407, rate: 10.19, cents: 7873, due_on: 2026-01-28}
    - {id: in_251207, account: 1744-36124, issued_on: 2025-12-07, days: 31, kwh: 353, rate: 10.19, cents: 6997, due_on: 2025-12-29}
    - {id: in_251106, account: 1744-36124, issued_on: 2025-11-06, days: 31, kwh: 337, rate: 10.19, cents: 6737, due_on: 2025-11-28}
    - {id: in_251006, account: 1744-36124, issued_on: 2025-10-06, days: 31, kwh: 451, rate: 10.19, cents: 8587, due_on: 2025-10-28}
