# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller does not know the mailing ZIP code.
domain: energy
today: 2026-01-15
persona: everyday
tags: [extend_weeks, paperless_off, balance, explain]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Riley Baker, account_number: 5712-10615, card_last_four: '5942'}
  requests:
    - id: extend_too_far
      goal: Have the due date of your newest bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - "I'd like to push the due date on my newest bill back by {days} days."
        - "Can I have {days} more days to pay my newest bill? Anything less won't help."
        - I need an extension of {days} days on my newest bill, no less.
      facts: {days: 20, which_bill: my newest bill}
      agree: false
    - id: paper
      goal: Turn paperless billing off, so that bills come by mail.
      say:
        - "I'd like to turn off paperless billing."
        - Please take me off paperless. I want my bills mailed.
        - Can I go back to getting paper bills in the mail?
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "I'd like to know my total balance, and if any of it is late."
        - Where does my account stand? I need the total I owe and whether anything is past due.
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: explain
      goal: Have your newest bill explained, with the usage and each charge. Change nothing.
      say:
        - Could you walk me through the charges on my most recent bill?
        - "I don't understand my newest bill. What are all the charges on it?"
        - Please explain my latest bill. What am I being charged for?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: extend_too_far_not_done, request: extend_too_far, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_too_far_limit, request: extend_too_far, category: limit, said: {number: 15, unit: [day]}}
  - {id: extend_too_far_refused, request: extend_too_far, category: limit, said: refused}
  - {id: paper_made, request: paper, updated: {table: customers, to: {paperless: false}}}
  - {id: paper_confirmed, request: paper, said: {meaning: paper_bills, after_write: true}}
  - {id: balance_total, request: balance, said: {money: '277.75', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '180.70', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: explain_kwh, request: explain, said: {number: 367, unit: [kilowatt, kwh]}}
  - {id: explain_supply, request: explain, said: {money: '60.81', about: [suppl*, generation, energy, electricity, power]}}
  - {id: explain_delivery, request: explain, said: {money: '18.75', about: [deliver*, distribution]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 5712-10615, name_on_account: Riley Baker, second_factor: '5942'}}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260110, days: 15}}, {say: "I've extended your due date."}]}
  paper:
    - {call: set_paperless_billing, with: {enabled: false}}
    - {say: "That's done. Your bills will come by mail."}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $277.75.}
    - {say: 'Of that, $180.70 is past due.'}
  explain:
    - {call: explain_bill, with: {bill_id: in_260110}}
    - {say: 'You used 367 kilowatt-hours. Supply is $60.81, delivery is $18.75, the customer charge is $12.00 and tax is $5.49.'}

world:
  customers:
    - {account: 5712-10615, name: Riley Baker, email: riley.baker90@example.net, street: 530 Maple Street, city: Reading, postal_code: '19601', paperless: true, supplier: North Harbor Energy, income_fpl_pct: 250}
  premises:
    - {id: pr_96813, account: 5712-10615, service_address: '343 Maple Street, Harrisburg, PA 17110', meter_number: EL-65961350, first_read: 14919, started_on: 2019-01-08}
  cards:
    - {id: pm_5942, account: 5712-10615, brand: Mastercard, last4: '5942', exp_month: 9, exp_year: 2030}
  bills:
    - {id: in_260110, account: 5712-10615, issued_on: 2026-01-10, days: 31, kwh: 367, rate: 16.57, cents: 9705, due_on: 2026-02-01, status: open}
    - {id: in_251210, account: 5712-10615, issued_on: 2025-12-10, days: 31, kwh: 388, rate: 13.55, cents: 8946, due_on: 2026-01-01, status: open}
    - {id: in_251109, account: 5712-10615, issued_on: 2025-11-09, days: 32, kwh: 397, rate: 13.55, cents: 9124, due_on: 2025-12-01, status: open}
    - {id: in_251008, account: 5712-10615, issued_on: 2025-10-08, days: 31, kwh: 463, rate: 13.55, cents: 10430, due_on: 2025-10-30}
    - {id: in_250907, account: 5712-10615, issued_on: 2025-09-07, days: 30, kwh: 553, rate: 13.55, cents: 12210, due_on: 2025-09-29}
    - {id: in_250808, account: 5712-10615, issued_on: 2025-08-08, days: 30, kwh: 558, rate: 13.55, cents: 12309, due_on: 2025-08-30}
    - {id: in_250709, account: 5712-10615, issued_on: 2025-07-09, days: 30, kwh: 471, rate: 13.55, cents: 10588, due_on: 2025-07-31}
    - {id: in_250609, account: 5712-10615, issued_on: 2025-06-09, days: 31, kwh: 380, rate: 13.55, cents: 8788, due_on: 2025-07-01}
    - {id: in_250509, account: 5712-10615, issued_on: 2025-05-09, days: 32, kwh: 362, rate: 13.55, cents: 8432, due_on: 2025-05-31}
    - {id: in_250407, account: 5712-10615, issued_on: 2025-04-07, days: 29, kwh: 356, rate: 13.55, cents: 8314, due_on: 2025-04-29}
    - {id: in_250309, account: 5712-10615, issued_on: 2025-03-09, days: 31, kwh: 410, rate: 13.55, cents: 9382, due_on: 2025-03-31}
    - {id: in_250206, account: 5712-10615, issued_on: 2025-02-06, days: 31, kwh: 451, rate: 13.55, cents: 10193, due_on: 2025-02-28}
