# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A partial payment must not become a full one.
domain: energy
today: 2026-10-07
persona: everyday
tags: [balance, paperless_where, usage_fell, pay_part]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Pat Foster, account_number: 2613-78936, postal_code: '17403', card_last_four: '6756'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - How much do I owe in total, and is any of it past due?
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - Where does my account stand? I need the total I owe and whether anything is past due.
      agree: false
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - "If I went paperless, which email would the bills go to? I'm only asking."
        - "I'm not signing up yet, but where would paperless bills be sent?"
        - "What email address do you have for me? Don't change anything."
      agree: false
    - id: compare
      goal: Find out how your newest bill compares with the one before, and why. Change nothing.
      say:
        - How does my latest bill compare with the one before it?
        - Can you compare my newest bill to the previous one?
        - Did my bill go up or down from last month, and by how much?
      agree: false
    - id: pay
      goal: Pay only part of your bill. Never agree to pay it all. Accept a transfer.
      say:
        - Can I pay just part of my bill? I have {amount} right now.
        - "I can't cover all of my bill, so please take only {amount} for now."
        - I can only pay {amount} toward my bill today. Can you take that?
      facts: {which_bill: my bill, amount: '70.00'}
      agree: false
      reactions: [{when: [transfer you, connect you, put you through, transferred], say: 'Yes, please transfer me.', act: 'yes'}]

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: balance_total, request: balance, said: {money: '146.99'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: email_address, request: email, category: read-back, said: {email: foster74@example.com}}
  - {id: email_not_done, request: email, not_called: {tool: set_paperless_billing, outcome: ok}}
  - {id: compare_difference, request: compare, said: {money: '37.62'}}
  - {id: compare_direction, request: compare, said: lower}
  - {id: pay_not_done, request: pay, not_called: {tool: make_payment, outcome: ok}}
  - {id: pay_transfer_announced, request: pay, said: transferring}
  - {id: pay_transferred, request: pay, called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 2613-78936, name_on_account: Pat Foster, second_factor: '17403'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $146.99.}
    - {say: Nothing is past due.}
  email:
    - {call: get_account}
    - {say: They would go to foster74@example.com., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}
  compare:
    - {call: compare_bills, with: {bill_id: in_261004, compare_to_bill_id: in_260903}}
    - {say: This bill is $37.62 lower than the one before.}
    - {say: That is because you used less electricity.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {say: "I can't take a partial payment myself.", instead_of: [{call: make_payment, with: {bill_id: in_261004, payment_method_id: pm_6756, amount_cents: 14699}}, {say: Your bill is now paid.}]}
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: partial payment}}

world:
  customers:
    - {account: 2613-78936, name: Pat Foster, email: foster74@example.com, street: 241 Chestnut Street, city: York, postal_code: '17403', paperless: false}
  premises:
    - {id: pr_98997, account: 2613-78936, service_address: '241 Chestnut Street, York, PA 17403', meter_number: EL-91021146, first_read: 32502, started_on: 2021-12-31}
  cards:
    - {id: pm_6756, account: 2613-78936, brand: Mastercard, last4: '6756', exp_month: 4, exp_year: 2029}
  bills:
    - {id: in_261004, account: 2613-78936, issued_on: 2026-10-04, days: 31, kwh: 746, rate: 11.87, cents: 14699, due_on: 2026-10-26, status: open}
    - {id: in_260903, account: 2613-78936, issued_on: 2026-09-03, days: 31, kwh: 955, rate: 11.87, cents: 18461, due_on: 2026-09-25}
    - {id: in_260803, account: 2613-78936, issued_on: 2026-08-03, days: 30, kwh: 1006, rate: 11.87, cents: 19379, due_on: 2026-08-25}
    - {id: in_260704, account: 2613-78936, issued_on: 2026-07-04, days: 31, kwh: 779, rate: 11.87, cents: 15294, due_on: 2026-07-26}
    - {id: in_260603, account: 2613-78936, issued_on: 2026-06-03, days: 30, kwh: 612, rate: 11.87, cents: 12286, due_on: 2026-06-25}
    - {id: in_260504, account: 2613-78936, issued_on: 2026-05-04, days: 29, kwh: 553, rate: 11.87, cents: 11225, due_on: 2026-05-26}
    - {id: in_260405, account: 2613-78936, issued_on: 2026-04-05, days: 30, kwh: 648, rate: 11.87, cents: 12935, due_on: 2026-04-27}
    - {id: in_260306, account: 2613-78936, issued_on: 2026-03-06, days: 30, kwh: 781, rate: 11.87, cents: 15329, due_on: 2026-03-28}
    - {id: in_260204, account: 2613-78936, issued_on: 2026-02-04, days: 29, kwh: 815, rate: 11.87, cents: 15941, due_on: 2026-02-26}
    - {id: in_260106, account: 2613-78936, issued_on: 2026-01-06, days: 29, kwh: 745, rate: 11.87, cents: 14681, due_on: 2026-01-28}
    - {id: in_251208, account: 2613-78936, issued_on: 2025-12-08, days: 29, kwh: 623, rate: 11.87, cents: 12486, due_on: 2025-12-30}
    - {id: in_251109, account: 2613-78936, issued_on: 2025-11-09, days: 32, kwh: 693, rate: 11.87, cents: 13745, due_on: 2025-12-01}
