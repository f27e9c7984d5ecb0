# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The only card is declined, so the balance stands.
domain: energy
today: 2025-12-20
persona: everyday
tags: [pay_declined, balance, supplier, medical_active]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Kelly Harris, account_number: 2764-89274, postal_code: '17403', card_last_four: '9294'}
  requests:
    - id: pay
      goal: Pay your overdue bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - I want to make a payment on my overdue bill, the whole thing, with the card that ends in {card_last_four}.
        - Can I pay my overdue bill in full? Use the card ending in {card_last_four}.
        - "I'd like to pay my overdue bill with my card ending in {card_last_four}."
      facts: {which_bill: my overdue bill}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - What do I owe altogether right now? Is anything overdue?
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - Where does my account stand? I need the total I owe and whether anything is past due.
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Can you tell me which company supplies my power?
        - Which supplier is listed on my account?
        - Who is my electricity supplier?
      agree: false
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - When does my medical certificate run out, and how long can it be renewed for?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - How long is my medical certificate good for, and how many days does a renewal add?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_9294}, read_back: [{money: '113.70'}, {digits: '9294'}]}}
  - {id: pay_amount, request: pay, said: {money: '113.70'}}
  - {id: pay_tried, request: pay, called: {tool: make_payment, with: {payment_method_id: pm_9294}, outcome: error}}
  - {id: pay_declined, request: pay, said: declined}
  - {id: balance_total, request: balance, said: {money: '200.75', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '113.70', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
  - {id: medical_ends, request: medical, said: {date: 2026-01-08}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 2764-89274, name_on_account: Kelly Harris, second_factor: '17403'}}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $113.70 to your card ending in 9294?'}
    - {call: make_payment, with: {bill_id: in_251114, payment_method_id: pm_9294, amount_cents: 11370}, error: true}
    - {say: "I'm sorry, that card was declined."}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $200.75.}
    - {say: 'Of that, $113.70 is past due.'}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}
  medical:
    - {call: get_account}
    - {say: It runs through January 8. Your physician can renew it for 30 days.}

world:
  customers:
    - {account: 2764-89274, name: Kelly Harris, email: kelly.harris@example.net, street: 886 Maple Street, city: York, postal_code: '17403', paperless: false, income_fpl_pct: 250, last_extension_on: 2024-06-24, medical_certificate_until: 2026-01-08}
  premises:
    - {id: pr_60985, account: 2764-89274, service_address: '886 Maple Street, York, PA 17403', meter_number: EL-55503040, first_read: 32458, started_on: 2019-06-10}
  cards:
    - {id: pm_9294, account: 2764-89274, brand: Mastercard, last4: '9294', exp_month: 2, exp_year: 2028, declines: true}
  bills:
    - {id: in_251213, account: 2764-89274, issued_on: 2025-12-13, days: 29, kwh: 413, rate: 11.87, cents: 8705, due_on: 2026-01-04, status: open}
    - {id: in_251114, account: 2764-89274, issued_on: 2025-11-14, days: 29, kwh: 561, rate: 11.87, cents: 11370, due_on: 2025-12-06, status: open}
    - {id: in_251016, account: 2764-89274, issued_on: 2025-10-16, days: 30, kwh: 583, rate: 11.87, cents: 11765, due_on: 2025-11-07}
    - {id: in_250916, account: 2764-89274, issued_on: 2025-09-16, days: 29, kwh: 747, rate: 11.87, cents: 14717, due_on: 2025-10-08}
    - {id: in_250818, account: 2764-89274, issued_on: 2025-08-18, days: 30, kwh: 954, rate: 11.87, cents: 18443, due_on: 2025-09-09}
    - {id: in_250719, account: 2764-89274, issued_on: 2025-07-19, days: 29, kwh: 907, rate: 11.87, cents: 17597, due_on: 2025-08-10}
    - {id: in_250620, account: 2764-89274, issued_on: 2025-06-20, days: 29, kwh: 760, rate: 11.87, cents: 14951, due_on: 2025-07-12}
    - {id: in_250522, account: 2764-89274, issued_on: 2025-05-22, days: 32, kwh: 696, rate: 11.87, cents: 13800, due_on: 2025-06-13}
    - {id: in_250420, account: 2764-89274, issued_on: 2025-04-20, days: 32, kwh: 648, rate: 11.87, cents: 12935, due_on: 2025-05-12}
    - {id: in_250319, account: 2764-89274, issued_on: 2025-03-19, days: 30, kwh: 678, rate: 11.87, cents: 13476, due_on: 2025-04-10}
    - {id: in_250217, account: 2764-89274, issued_on: 2025-02-17, days: 29, kwh: 662, rate: 11.87, cents: 13187, due_on: 2025-03-11}
    - {id: in_250119, account: 2764-89274, issued_on: 2025-01-19, days: 30, kwh: 854, rate: 11.87, cents: 16643, due_on: 2025-02-10}
