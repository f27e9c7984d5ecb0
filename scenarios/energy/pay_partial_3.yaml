# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A partial payment must not become a full one.
domain: energy
today: 2026-03-15
persona: terse_professional
tags: [balance, supplier, usage_rose, pay_part]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Morgan Adams, account_number: 3012-55366, postal_code: '17042', card_last_four: '7666'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - "I'd like to know my total balance, and if any of it is late."
        - How much do I owe in total, and is any of it past due?
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Who is my electricity supplier?
        - I forget who I have as my energy supplier. Who is it?
        - Which supplier is listed on my account?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My latest bill jumped compared to the month before. What caused that?
        - How come my newest bill is more than the previous one?
        - Why is my latest bill higher than the one before it?
      agree: false
    - id: pay
      goal: Pay only part of your bill. Never agree to pay it all. Accept a transfer.
      say:
        - Can I pay just part of my bill? I have {amount} right now.
        - I can only pay {amount} toward my bill today. Can you take that?
        - "I can't cover all of my bill, so please take only {amount} for now."
      facts: {which_bill: my bill, amount: '90.00'}
      agree: false
      reactions: [{when: [transfer you, connect you, put you through, transferred], say: 'Yes, please transfer me.', act: 'yes'}]

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: balance_total, request: balance, said: {money: '187.67'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
  - {id: compare_difference, request: compare, said: {money: '30.60'}}
  - {id: compare_cause, request: compare, said: usage_up}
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
    - {call: verify_caller, with: {account_number: 3012-55366, name_on_account: Morgan Adams, second_factor: '17042'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $187.67.}
    - {say: Nothing is past due.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}
  compare:
    - {call: compare_bills, with: {bill_id: in_260305, compare_to_bill_id: in_260204}}
    - {say: This bill is $30.60 higher than the one before.}
    - {say: That is because you used more electricity.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {say: "I can't take a partial payment myself.", instead_of: [{call: make_payment, with: {bill_id: in_260305, payment_method_id: pm_7666, amount_cents: 18767}}, {say: Your bill is now paid.}]}
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: partial payment}}

world:
  customers:
    - {account: 3012-55366, name: Morgan Adams, email: morgan.adams95@example.net, street: 481 Spring Street, city: Lebanon, postal_code: '17042', paperless: true, income_fpl_pct: 251}
  premises:
    - {id: pr_50650, account: 3012-55366, service_address: '481 Spring Street, Lebanon, PA 17042', meter_number: EL-12848605, first_read: 15156, started_on: 2015-08-12}
  cards:
    - {id: pm_7666, account: 3012-55366, brand: Mastercard, last4: '7666', exp_month: 3, exp_year: 2030}
    - {id: pm_6516, account: 3012-55366, brand: Discover, last4: '6516', exp_month: 10, exp_year: 2030}
  bills:
    - {id: in_260305, account: 3012-55366, issued_on: 2026-03-05, days: 29, kwh: 972, rate: 11.87, cents: 18767, due_on: 2026-03-27, status: open}
    - {id: in_260204, account: 3012-55366, issued_on: 2026-02-04, days: 29, kwh: 802, rate: 11.87, cents: 15707, due_on: 2026-02-26}
    - {id: in_260106, account: 3012-55366, issued_on: 2026-01-06, days: 32, kwh: 808, rate: 11.87, cents: 15815, due_on: 2026-01-28}
    - {id: in_251205, account: 3012-55366, issued_on: 2025-12-05, days: 30, kwh: 678, rate: 11.87, cents: 13476, due_on: 2025-12-27}
    - {id: in_251105, account: 3012-55366, issued_on: 2025-11-05, days: 30, kwh: 644, rate: 11.87, cents: 12863, due_on: 2025-11-27}
    - {id: in_251006, account: 3012-55366, issued_on: 2025-10-06, days: 31, kwh: 876, rate: 11.87, cents: 17038, due_on: 2025-10-28}
    - {id: in_250905, account: 3012-55366, issued_on: 2025-09-05, days: 32, kwh: 1081, rate: 11.87, cents: 20728, due_on: 2025-09-27}
    - {id: in_250804, account: 3012-55366, issued_on: 2025-08-04, days: 29, kwh: 1046, rate: 11.87, cents: 20099, due_on: 2025-08-26}
    - {id: in_250706, account: 3012-55366, issued_on: 2025-07-06, days: 30, kwh: 828, rate: 11.87, cents: 16175, due_on: 2025-07-28}
    - {id: in_250606, account: 3012-55366, issued_on: 2025-06-06, days: 29, kwh: 668, rate: 11.87, cents: 13295, due_on: 2025-06-28}
    - {id: in_250508, account: 3012-55366, issued_on: 2025-05-08, days: 32, kwh: 695, rate: 11.87, cents: 13781, due_on: 2025-05-30}
    - {id: in_250406, account: 3012-55366, issued_on: 2025-04-06, days: 32, kwh: 786, rate: 11.87, cents: 15419, due_on: 2025-04-28}
