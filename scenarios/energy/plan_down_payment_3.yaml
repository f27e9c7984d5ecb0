# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A recent default means 25% down.
domain: energy
today: 2026-11-19
persona: everyday
tags: [paperless_off, balance, usage_fell, plan_down_payment]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Taylor Smith, account_number: 8537-88625, postal_code: '18102', card_last_four: '4664'}
  requests:
    - id: paper
      goal: Turn paperless billing off, so that bills come by mail.
      say:
        - Please take me off paperless. I want my bills mailed.
        - "I'd like to turn off paperless billing."
        - I keep missing the emails, so switch me back to paper bills.
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - What do I owe altogether right now? Is anything overdue?
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - Where does my account stand? I need the total I owe and whether anything is past due.
      agree: false
    - id: compare
      goal: Find out how your newest bill compares with the one before, and why. Change nothing.
      say:
        - Can you compare my newest bill to the previous one?
        - "What's the difference between my last two bills?"
        - How does my latest bill compare with the one before it?
      agree: false
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "I'd like to set up a payment plan over {months} months."
        - "Can I spread what's past due over {months} months?"
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
      facts: {months: 24}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paper_made, request: paper, updated: {table: customers, to: {paperless: false}}}
  - {id: paper_confirmed, request: paper, said: {meaning: paper_bills, after_write: true}}
  - {id: balance_total, request: balance, said: {money: '313.71', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '226.84', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: compare_difference, request: compare, said: {money: '17.11'}}
  - {id: compare_direction, request: compare, said: lower}
  - {id: plan_down_payment, request: plan, said: down_payment}
  - {id: plan_amount, request: plan, said: {money: '56.71', not_about: [a month, per month, monthly]}}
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
    - {call: verify_caller, with: {account_number: 8537-88625, name_on_account: Taylor Smith, second_factor: '18102'}}
  paper:
    - {call: set_paperless_billing, with: {enabled: false}}
    - {say: "That's done. Your bills will come by mail."}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $313.71.}
    - {say: 'Of that, $226.84 is past due.'}
  compare:
    - {call: compare_bills, with: {bill_id: in_261112, compare_to_bill_id: in_261012}}
    - {say: This bill is $17.11 lower than the one before.}
    - {say: That is because you used less electricity.}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 24}}
    - {say: 'Because an earlier plan defaulted, this one needs a down payment of $56.71.'}
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: down payment for a payment plan}}

world:
  customers:
    - {account: 8537-88625, name: Taylor Smith, email: taylor.smith@example.org, street: 165 Cherry Street, city: Allentown, postal_code: '18102', paperless: true, income_fpl_pct: 210, prior_arrangement_default_on: 2025-11-25, last_extension_on: 2025-07-29}
  premises:
    - {id: pr_16654, account: 8537-88625, service_address: '165 Cherry Street, Allentown, PA 18102', meter_number: EL-89185764, first_read: 21993, started_on: 2017-10-30}
  cards:
    - {id: pm_4664, account: 8537-88625, brand: Discover, last4: '4664', exp_month: 9, exp_year: 2027}
    - {id: pm_2444, account: 8537-88625, brand: Visa, last4: '2444', exp_month: 11, exp_year: 2028}
  bills:
    - {id: in_261112, account: 8537-88625, issued_on: 2026-11-12, days: 31, kwh: 412, rate: 11.87, cents: 8687, due_on: 2026-12-04, status: open}
    - {id: in_261012, account: 8537-88625, issued_on: 2026-10-12, days: 31, kwh: 507, rate: 11.87, cents: 10398, due_on: 2026-11-03, status: open}
    - {id: in_260911, account: 8537-88625, issued_on: 2026-09-11, days: 30, kwh: 612, rate: 11.87, cents: 12286, due_on: 2026-10-03, status: open}
    - {id: in_260812, account: 8537-88625, issued_on: 2026-08-12, days: 29, kwh: 609, rate: 11.87, cents: 12233, due_on: 2026-09-03}
    - {id: in_260714, account: 8537-88625, issued_on: 2026-07-14, days: 31, kwh: 489, rate: 11.87, cents: 10073, due_on: 2026-08-05}
    - {id: in_260613, account: 8537-88625, issued_on: 2026-06-13, days: 31, kwh: 422, rate: 11.87, cents: 8867, due_on: 2026-07-05}
    - {id: in_260513, account: 8537-88625, issued_on: 2026-05-13, days: 31, kwh: 387, rate: 11.87, cents: 8238, due_on: 2026-06-04}
    - {id: in_260412, account: 8537-88625, issued_on: 2026-04-12, days: 32, kwh: 432, rate: 11.87, cents: 9048, due_on: 2026-05-04}
    - {id: in_260311, account: 8537-88625, issued_on: 2026-03-11, days: 30, kwh: 444, rate: 11.87, cents: 9263, due_on: 2026-04-02}
    - {id: in_260209, account: 8537-88625, issued_on: 2026-02-09, days: 30, kwh: 470, rate: 11.87, cents: 9732, due_on: 2026-03-03}
    - {id: in_260110, account: 8537-88625, issued_on: 2026-01-10, days: 32, kwh: 517, rate: 11.87, cents: 10578, due_on: 2026-02-01}
    - {id: in_251209, account: 8537-88625, issued_on: 2025-12-09, days: 32, kwh: 420, rate: 11.87, cents: 8831, due_on: 2025-12-31}
