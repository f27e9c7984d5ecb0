# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A payment shrinks the plan that follows it.
domain: energy
today: 2026-03-01
persona: everyday
tags: [pay, plan, supplier]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Pat Mitchell, account_number: 8244-79506, postal_code: '17603', card_last_four: '2405'}
  requests:
    - id: pay
      goal: Pay your oldest unpaid bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - Can I pay my oldest unpaid bill in full? Use the card ending in {card_last_four}.
        - "I'd like to pay my oldest unpaid bill with my card ending in {card_last_four}."
        - I want to make a payment on my oldest unpaid bill, the whole thing, with the card that ends in {card_last_four}.
      facts: {which_bill: my oldest unpaid bill}
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
        - "I'd like to set up a payment plan over {months} months."
        - I need a payment arrangement, with {months} monthly installments.
      facts: {months: 12}
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Can you tell me which company supplies my power?
        - Who is my electricity supplier?
        - I forget who I have as my energy supplier. Who is it?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_2405}, read_back: [{money: '309.93'}, {digits: '2405'}]}}
  - {id: pay_amount, request: pay, said: {money: '309.93'}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_251219}, to: {status: paid, paid_with: pm_2405}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 33832, installments: 12, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '28.19'}]}}
  - {id: plan_monthly, request: plan, said: {money: '28.19'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-03-31}}
  - {id: plan_confirmed, request: plan, said: enrolled}
  - {id: supplier_name, request: supplier, said: {phrases: [Green Meadow]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 8244-79506, name_on_account: Pat Mitchell, second_factor: '17603'}}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $309.93 to your card ending in 2405?'}
    - {call: make_payment, with: {bill_id: in_251219, payment_method_id: pm_2405, amount_cents: 30993}}
    - {say: Your payment went through.}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 12}}
    - {confirm: 'That is $28.19 a month for 12 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 12}}
    - {say: Your payment plan is set up. The first installment is due on March 31.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Green Meadow Energy.}

world:
  customers:
    - {account: 8244-79506, name: Pat Mitchell, email: pat.mitchell31@example.com, street: 675 Cherry Street, city: Lancaster, postal_code: '17603', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 300, prior_arrangement_default_on: 2024-08-02, last_extension_on: 2024-12-01}
  premises:
    - {id: pr_42665, account: 8244-79506, service_address: '675 Cherry Street, Lancaster, PA 17603', meter_number: EL-71320904, first_read: 54075, started_on: 2017-05-27}
  cards:
    - {id: pm_2405, account: 8244-79506, brand: Mastercard, last4: '2405', exp_month: 6, exp_year: 2028}
  bills:
    - {id: in_260217, account: 8244-79506, issued_on: 2026-02-17, days: 30, kwh: 1579, rate: 16.76, cents: 37877, due_on: 2026-03-11, status: open}
    - {id: in_260118, account: 8244-79506, issued_on: 2026-01-18, days: 30, kwh: 1640, rate: 13.62, cents: 33832, due_on: 2026-02-09, status: open}
    - {id: in_251219, account: 8244-79506, issued_on: 2025-12-19, days: 30, kwh: 1497, rate: 13.62, cents: 30993, due_on: 2026-01-10, status: open}
    - {id: in_251119, account: 8244-79506, issued_on: 2025-11-19, days: 32, kwh: 1156, rate: 13.62, cents: 24223, due_on: 2025-12-11}
    - {id: in_251018, account: 8244-79506, issued_on: 2025-10-18, days: 29, kwh: 1121, rate: 13.62, cents: 23528, due_on: 2025-11-09}
    - {id: in_250919, account: 8244-79506, issued_on: 2025-09-19, days: 30, kwh: 1391, rate: 13.62, cents: 28888, due_on: 2025-10-11}
    - {id: in_250820, account: 8244-79506, issued_on: 2025-08-20, days: 32, kwh: 1970, rate: 13.62, cents: 40384, due_on: 2025-09-11}
    - {id: in_250719, account: 8244-79506, issued_on: 2025-07-19, days: 30, kwh: 1930, rate: 13.62, cents: 39590, due_on: 2025-08-10}
    - {id: in_250619, account: 8244-79506, issued_on: 2025-06-19, days: 32, kwh: 1546, rate: 13.62, cents: 31966, due_on: 2025-07-11}
    - {id: in_250518, account: 8244-79506, issued_on: 2025-05-18, days: 29, kwh: 1194, rate: 13.62, cents: 24977, due_on: 2025-06-09}
    - {id: in_250419, account: 8244-79506, issued_on: 2025-04-19, days: 32, kwh: 1118, rate: 13.62, cents: 23468, due_on: 2025-05-11}
    - {id: in_250318, account: 8244-79506, issued_on: 2025-03-18, days: 29, kwh: 1281, rate: 13.62, cents: 26705, due_on: 2025-04-09}
