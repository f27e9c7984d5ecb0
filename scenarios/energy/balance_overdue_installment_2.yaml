# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: No bill is past due, but a plan installment is.
domain: energy
today: 2026-07-08
persona: everyday
tags: [balance, explain, rate_rose, paperless_off]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Riley Martinez, account_number: 6877-63325, postal_code: '16602', card_last_four: '5376'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - "I'd like to know my total balance, and if any of it is late."
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: explain
      goal: Have your newest bill explained, with the usage and each charge. Change nothing.
      say:
        - Could you walk me through the charges on my most recent bill?
        - Can you break down my latest bill for me?
        - "I don't understand my newest bill. What are all the charges on it?"
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My latest bill jumped compared to the month before. What caused that?
        - Why is my latest bill higher than the one before it?
        - My bill went up from last month. By how much, and why?
      agree: false
    - id: paper
      goal: Turn paperless billing off, so that bills come by mail.
      say:
        - Can I go back to getting paper bills in the mail?
        - I keep missing the emails, so switch me back to paper bills.
        - "I'd like to turn off paperless billing."

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: balance_total, request: balance, said: {money: '47.69', not_about: [installment]}}
  - {id: balance_overdue, request: balance, said: {meaning: overdue, about: [installment, plan, arrangement], not_about: [bill*]}}
  - {id: balance_installment, request: balance, said: {money: '79.84', about: [installment, plan, arrangement, past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: explain_kwh, request: explain, said: {number: 159, unit: [kilowatt, kwh]}}
  - {id: explain_supply, request: explain, said: {money: '24.87', about: [suppl*, generation, energy, electricity, power]}}
  - {id: explain_delivery, request: explain, said: {money: '8.12', about: [deliver*, distribution]}}
  - {id: compare_difference, request: compare, said: {money: '4.74'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: paper_made, request: paper, updated: {table: customers, to: {paperless: false}}}
  - {id: paper_confirmed, request: paper, said: {meaning: paper_bills, after_write: true}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 6877-63325, name_on_account: Riley Martinez, second_factor: '16602'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $47.69.}
    - {call: get_payment_arrangement}
    - {say: A plan installment of $79.84 is overdue.}
  explain:
    - {call: explain_bill, with: {bill_id: in_260704}}
    - {say: 'You used 159 kilowatt-hours. Supply is $24.87, delivery is $8.12, the customer charge is $12.00 and tax is $2.70.'}
  compare:
    - {call: compare_bills, with: {bill_id: in_260704, compare_to_bill_id: in_260603}}
    - {say: This bill is $4.74 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}
  paper:
    - {call: set_paperless_billing, with: {enabled: false}}
    - {say: "That's done. Your bills will come by mail."}

world:
  customers:
    - {account: 6877-63325, name: Riley Martinez, email: martinez49@example.org, street: 464 Park Street, city: Altoona, postal_code: '16602', paperless: true, income_fpl_pct: 210, last_extension_on: 2025-03-18, arrangement_id: 1}
  premises:
    - {id: pr_54314, account: 6877-63325, service_address: '464 Park Street, Altoona, PA 16602', meter_number: EL-84716400, first_read: 5974, started_on: 2022-02-12}
  cards:
    - {id: pm_5376, account: 6877-63325, brand: Visa, last4: '5376', exp_month: 6, exp_year: 2027}
    - {id: pm_2698, account: 6877-63325, brand: Discover, last4: '2698', exp_month: 9, exp_year: 2030}
  bills:
    - {id: in_260704, account: 6877-63325, issued_on: 2026-07-04, days: 31, kwh: 159, rate: 15.64, cents: 4769, due_on: 2026-07-26, status: open}
    - {id: in_260603, account: 6877-63325, issued_on: 2026-06-03, days: 31, kwh: 168, rate: 11.87, cents: 4295, due_on: 2026-06-25}
    - {id: in_260503, account: 6877-63325, issued_on: 2026-05-03, days: 30, kwh: 163, rate: 11.87, cents: 4206, due_on: 2026-05-25}
    - {id: in_260403, account: 6877-63325, issued_on: 2026-04-03, days: 30, kwh: 163, rate: 11.87, cents: 4206, due_on: 2026-04-25}
    - {id: in_260304, account: 6877-63325, issued_on: 2026-03-04, days: 30, kwh: 191, rate: 11.87, cents: 4710, due_on: 2026-03-26}
    - {id: in_260202, account: 6877-63325, issued_on: 2026-02-02, days: 32, kwh: 239, rate: 11.87, cents: 5573, due_on: 2026-02-24}
    - {id: in_260101, account: 6877-63325, issued_on: 2026-01-01, days: 30, kwh: 200, rate: 11.87, cents: 4872, due_on: 2026-01-23}
    - {id: in_251202, account: 6877-63325, issued_on: 2025-12-02, days: 30, kwh: 156, rate: 11.87, cents: 4080, due_on: 2025-12-24}
    - {id: in_251102, account: 6877-63325, issued_on: 2025-11-02, days: 30, kwh: 169, rate: 11.87, cents: 4314, due_on: 2025-11-24}
    - {id: in_251003, account: 6877-63325, issued_on: 2025-10-03, days: 30, kwh: 209, rate: 11.87, cents: 5034, due_on: 2025-10-25}
    - {id: in_250903, account: 6877-63325, issued_on: 2025-09-03, days: 30, kwh: 262, rate: 11.87, cents: 5988, due_on: 2025-09-25}
    - {id: in_250804, account: 6877-63325, issued_on: 2025-08-04, days: 29, kwh: 244, rate: 11.87, cents: 5664, due_on: 2025-08-26}
  loans:
    - {id: 1, account: 6877-63325, cents: 47909, installments: 6, started_on: 2026-04-20}
  repayments:
    - {id: rp_1, loan: 1, cents: 7989, paid_on: 2026-05-20}
