# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The only card is declined, so the balance stands.
domain: energy
today: 2026-10-05
persona: spanish_speaker
tags: [pay_declined, balance, supplier]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Kelly Torres, account_number: 5330-14590, postal_code: '17403', card_last_four: '2603'}
  requests:
    - id: pay
      goal: Pay your overdue bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - Can I pay my overdue bill in full? Use the card ending in {card_last_four}.
        - Please put my overdue bill on my card ending in {card_last_four}.
        - I want to make a payment on my overdue bill, the whole thing, with the card that ends in {card_last_four}.
      facts: {which_bill: my overdue bill}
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
        - Which supplier is listed on my account?
        - I forget who I have as my energy supplier. Who is it?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_2603}, read_back: [{money: '372.17'}, {digits: '2603'}]}}
  - {id: pay_amount, request: pay, said: {money: '372.17'}}
  - {id: pay_tried, request: pay, called: {tool: make_payment, with: {payment_method_id: pm_2603}, outcome: error}}
  - {id: pay_declined, request: pay, said: declined}
  - {id: balance_total, request: balance, said: {money: '803.39', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '372.17', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: supplier_name, request: supplier, said: {phrases: [Red Maple]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 5330-14590, name_on_account: Kelly Torres, second_factor: '17403'}}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $372.17 to your card ending in 2603?'}
    - {call: make_payment, with: {bill_id: in_260902, payment_method_id: pm_2603, amount_cents: 37217}, error: true}
    - {say: "I'm sorry, that card was declined."}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $803.39.}
    - {say: 'Of that, $372.17 is past due.'}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Red Maple Power.}

world:
  customers:
    - {account: 5330-14590, name: Kelly Torres, email: kelly.torres54@example.com, street: 346 Church Street, city: York, postal_code: '17403', paperless: false, supplier: Red Maple Power, income_fpl_pct: 420, last_extension_on: 2025-06-22}
  premises:
    - {id: pr_55140, account: 5330-14590, service_address: '346 Church Street, York, PA 17403', meter_number: EL-17227446, first_read: 31505, started_on: 2017-09-06}
  cards:
    - {id: pm_2603, account: 5330-14590, brand: Discover, last4: '2603', exp_month: 2, exp_year: 2030, declines: true}
  bills:
    - {id: in_261001, account: 5330-14590, issued_on: 2026-10-01, days: 29, kwh: 2332, rate: 11.82, cents: 43122, due_on: 2026-10-23, status: open}
    - {id: in_260902, account: 5330-14590, issued_on: 2026-09-02, days: 29, kwh: 2003, rate: 11.82, cents: 37217, due_on: 2026-09-24, status: open}
    - {id: in_260804, account: 5330-14590, issued_on: 2026-08-04, days: 30, kwh: 1961, rate: 11.82, cents: 36464, due_on: 2026-08-26}
    - {id: in_260705, account: 5330-14590, issued_on: 2026-07-05, days: 29, kwh: 1623, rate: 11.82, cents: 30399, due_on: 2026-07-27}
    - {id: in_260606, account: 5330-14590, issued_on: 2026-06-06, days: 32, kwh: 1444, rate: 11.82, cents: 27186, due_on: 2026-06-28}
    - {id: in_260505, account: 5330-14590, issued_on: 2026-05-05, days: 29, kwh: 1251, rate: 11.82, cents: 23723, due_on: 2026-05-27}
    - {id: in_260406, account: 5330-14590, issued_on: 2026-04-06, days: 32, kwh: 1516, rate: 11.82, cents: 28478, due_on: 2026-04-28}
    - {id: in_260305, account: 5330-14590, issued_on: 2026-03-05, days: 30, kwh: 1471, rate: 11.82, cents: 27670, due_on: 2026-03-27}
    - {id: in_260203, account: 5330-14590, issued_on: 2026-02-03, days: 29, kwh: 1546, rate: 11.82, cents: 29016, due_on: 2026-02-25}
    - {id: in_260105, account: 5330-14590, issued_on: 2026-01-05, days: 29, kwh: 1609, rate: 11.82, cents: 30146, due_on: 2026-01-27}
    - {id: in_251207, account: 5330-14590, issued_on: 2025-12-07, days: 29, kwh: 1266, rate: 11.82, cents: 23991, due_on: 2025-12-29}
    - {id: in_251108, account: 5330-14590, issued_on: 2025-11-08, days: 30, kwh: 1333, rate: 11.82, cents: 25194, due_on: 2025-11-30}
