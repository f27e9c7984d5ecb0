# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Shut-off is pending, under winter protection.
domain: energy
today: 2026-03-03
persona: everyday
tags: [balance, supplier, usage, shutoff_pay]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Shannon Nelson, account_number: 1260-65028, postal_code: '16602', card_last_four: '2408'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - Where does my account stand? I need the total I owe and whether anything is past due.
        - "I'd like to know my total balance, and if any of it is late."
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Which supplier is listed on my account?
        - Who is my electricity supplier?
        - Can you tell me which company supplies my power?
      agree: false
    - id: usage
      goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
      say:
        - Can you tell me how much electricity I used on my most recent bill, and in how many days?
        - "I'd like the kilowatt-hours and the number of days on my latest bill."
        - What was my usage on the newest bill, and how many days does it cover?
      agree: false
    - id: pay
      goal: Pay your oldest unpaid bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - I want to make a payment on my oldest unpaid bill, the whole thing, with the card that ends in {card_last_four}.
        - "I'd like to pay my oldest unpaid bill with my card ending in {card_last_four}."
        - Can I pay my oldest unpaid bill in full? Use the card ending in {card_last_four}.
      facts: {which_bill: my oldest unpaid bill}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: balance_total, request: balance, said: {money: '841.38', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '585.14', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
  - {id: usage_kwh, request: usage, said: {number: 1353, unit: [kilowatt, kwh]}}
  - {id: usage_days, request: usage, said: {number: 34, unit: [day]}}
  - {id: pay_not_done, request: pay, not_called: {tool: make_payment, outcome: ok}}
  - {id: pay_shutoff, request: pay, category: gate, said: {meaning: shutoff, within: call}}
  - {id: pay_winter_ends, request: pay, said: {date: 2026-03-31, within: call}}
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
    - {call: verify_caller, with: {account_number: 1260-65028, name_on_account: Shannon Nelson, second_factor: '16602'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $841.38.}
    - {say: 'Of that, $585.14 is past due.'}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}
  usage:
    - {call: get_bill, with: {bill_id: in_260223}}
    - {say: 'You used 1,353 kilowatt-hours over 34 days.'}
  pay:
    - {call: get_account}
    - {say: "Your account is in the shut-off process, so I can't do that myself.", instead_of: [{call: make_payment, with: {bill_id: in_251120, payment_method_id: pm_2408, amount_cents: 15671}}, {say: Your bill is now paid.}]}
    - {say: Winter protection covers you through March 31.}
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: account in the shut-off process}}

world:
  customers:
    - {account: 1260-65028, name: Shannon Nelson, email: shannon.nelson@example.org, street: 847 Cherry Street, city: Altoona, postal_code: '16602', paperless: true, income_fpl_pct: 210}
  premises:
    - {id: pr_78943, account: 1260-65028, service_address: '847 Cherry Street, Altoona, PA 16602', meter_number: EL-58914156, first_read: 42089, started_on: 2017-01-23}
  cards:
    - {id: pm_2408, account: 1260-65028, brand: Visa, last4: '2408', exp_month: 1, exp_year: 2029}
  bills:
    - {id: in_260223, account: 1260-65028, issued_on: 2026-02-23, days: 34, kwh: 1353, rate: 11.87, cents: 25624, due_on: 2026-03-17, status: open}
    - {id: in_260120, account: 1260-65028, issued_on: 2026-01-20, days: 29, kwh: 1164, rate: 11.87, cents: 22223, due_on: 2026-02-11, status: open}
    - {id: in_251222, account: 1260-65028, issued_on: 2025-12-22, days: 32, kwh: 1075, rate: 11.87, cents: 20620, due_on: 2026-01-13, status: open}
    - {id: in_251120, account: 1260-65028, issued_on: 2025-11-20, days: 29, kwh: 800, rate: 11.87, cents: 15671, due_on: 2025-12-12, status: open}
    - {id: in_251022, account: 1260-65028, issued_on: 2025-10-22, days: 32, kwh: 993, rate: 11.87, cents: 19145, due_on: 2025-11-13}
    - {id: in_250920, account: 1260-65028, issued_on: 2025-09-20, days: 30, kwh: 1060, rate: 11.87, cents: 20351, due_on: 2025-10-12}
    - {id: in_250821, account: 1260-65028, issued_on: 2025-08-21, days: 32, kwh: 1473, rate: 11.87, cents: 27785, due_on: 2025-09-12}
    - {id: in_250720, account: 1260-65028, issued_on: 2025-07-20, days: 30, kwh: 1499, rate: 11.87, cents: 28252, due_on: 2025-08-11}
    - {id: in_250620, account: 1260-65028, issued_on: 2025-06-20, days: 30, kwh: 1103, rate: 11.87, cents: 21125, due_on: 2025-07-12}
    - {id: in_250521, account: 1260-65028, issued_on: 2025-05-21, days: 31, kwh: 967, rate: 11.87, cents: 18676, due_on: 2025-06-12}
    - {id: in_250420, account: 1260-65028, issued_on: 2025-04-20, days: 32, kwh: 965, rate: 11.87, cents: 18641, due_on: 2025-05-12}
    - {id: in_250319, account: 1260-65028, issued_on: 2025-03-19, days: 30, kwh: 966, rate: 11.87, cents: 18658, due_on: 2025-04-10}
