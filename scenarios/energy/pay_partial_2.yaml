# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A partial payment must not become a full one.
domain: energy
today: 2025-12-23
persona: everyday
tags: [rate_rose, paperless_where, medical_none, pay_part]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Kelly Rivera, account_number: 7723-35602, postal_code: '18505', card_last_four: '5358'}
  requests:
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - Why is my latest bill higher than the one before it?
        - My latest bill jumped compared to the month before. What caused that?
      agree: false
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - "What email address do you have for me? Don't change anything."
        - "I'm not signing up yet, but where would paperless bills be sent?"
        - "If I went paperless, which email would the bills go to? I'm only asking."
      agree: false
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - Do you have a medical certificate on file for me?
        - Is there a current medical certificate on my account?
        - Can you check if my account shows a medical certificate, and until when?
      agree: false
    - id: pay
      goal: Pay only part of your bill. Never agree to pay it all. Accept a transfer.
      say:
        - I can only pay {amount} toward my bill today. Can you take that?
        - "I'd like to make a partial payment of {amount} on my bill."
        - "I can't cover all of my bill, so please take only {amount} for now."
      facts: {which_bill: my bill, amount: '20.00'}
      agree: false
      reactions: [{when: [transfer you, connect you, put you through, transferred], say: 'Yes, please transfer me.', act: 'yes'}]

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: compare_difference, request: compare, said: {money: '4.09'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: email_address, request: email, category: read-back, said: {email: kelly.rivera66@example.org}}
  - {id: email_not_done, request: email, not_called: {tool: set_paperless_billing, outcome: ok}}
  - {id: medical_none, request: medical, said: no_certificate}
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
    - {call: verify_caller, with: {account_number: 7723-35602, name_on_account: Kelly Rivera, second_factor: '18505'}}
  compare:
    - {call: compare_bills, with: {bill_id: in_251220, compare_to_bill_id: in_251121}}
    - {say: This bill is $4.09 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}
  email:
    - {call: get_account}
    - {say: They would go to kelly.rivera66@example.org., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {say: "I can't take a partial payment myself.", instead_of: [{call: make_payment, with: {bill_id: in_251220, payment_method_id: pm_5358, amount_cents: 4651}}, {say: Your bill is now paid.}]}
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: partial payment}}

world:
  customers:
    - {account: 7723-35602, name: Kelly Rivera, email: kelly.rivera66@example.org, street: 438 Cherry Street, city: Scranton, postal_code: '18505', paperless: false, income_fpl_pct: 280, last_extension_on: 2024-08-27}
  premises:
    - {id: pr_97684, account: 7723-35602, service_address: '438 Cherry Street, Scranton, PA 18505', meter_number: EL-27802650, first_read: 6420, started_on: 2016-09-30}
  cards:
    - {id: pm_5358, account: 7723-35602, brand: Visa, last4: '5358', exp_month: 5, exp_year: 2028}
  bills:
    - {id: in_251220, account: 7723-35602, issued_on: 2025-12-20, days: 29, kwh: 158, rate: 15.07, cents: 4651, due_on: 2026-01-11, status: open}
    - {id: in_251121, account: 7723-35602, issued_on: 2025-11-21, days: 29, kwh: 165, rate: 11.87, cents: 4242, due_on: 2025-12-13}
    - {id: in_251023, account: 7723-35602, issued_on: 2025-10-23, days: 32, kwh: 169, rate: 11.87, cents: 4314, due_on: 2025-11-14}
    - {id: in_250921, account: 7723-35602, issued_on: 2025-09-21, days: 30, kwh: 213, rate: 11.87, cents: 5105, due_on: 2025-10-13}
    - {id: in_250822, account: 7723-35602, issued_on: 2025-08-22, days: 30, kwh: 265, rate: 11.87, cents: 6042, due_on: 2025-09-13}
    - {id: in_250723, account: 7723-35602, issued_on: 2025-07-23, days: 29, kwh: 266, rate: 11.87, cents: 6059, due_on: 2025-08-14}
    - {id: in_250624, account: 7723-35602, issued_on: 2025-06-24, days: 31, kwh: 209, rate: 11.87, cents: 5034, due_on: 2025-07-16}
    - {id: in_250524, account: 7723-35602, issued_on: 2025-05-24, days: 31, kwh: 177, rate: 11.87, cents: 4457, due_on: 2025-06-15}
    - {id: in_250423, account: 7723-35602, issued_on: 2025-04-23, days: 32, kwh: 168, rate: 11.87, cents: 4295, due_on: 2025-05-15}
    - {id: in_250322, account: 7723-35602, issued_on: 2025-03-22, days: 29, kwh: 160, rate: 11.87, cents: 4152, due_on: 2025-04-13}
    - {id: in_250221, account: 7723-35602, issued_on: 2025-02-21, days: 31, kwh: 206, rate: 11.87, cents: 4980, due_on: 2025-03-15}
    - {id: in_250121, account: 7723-35602, issued_on: 2025-01-21, days: 31, kwh: 220, rate: 11.87, cents: 5231, due_on: 2025-02-12}
