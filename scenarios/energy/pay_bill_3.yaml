# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A bill is paid with a card on file.
domain: energy
today: 2026-04-17
persona: everyday
tags: [pay, usage_rose, supplier, medical_active]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Drew Martin, account_number: 3927-79747, postal_code: '18505', card_last_four: '2725'}
  requests:
    - id: pay
      goal: Pay your bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - I want to make a payment on my bill, the whole thing, with the card that ends in {card_last_four}.
        - Can I pay my bill in full? Use the card ending in {card_last_four}.
        - "I'd like to pay my bill with my card ending in {card_last_four}."
      facts: {which_bill: my bill}
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - Why is my latest bill higher than the one before it?
        - My bill went up from last month. By how much, and why?
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Which supplier is listed on my account?
        - Who is my electricity supplier?
        - Can you tell me which company supplies my power?
      agree: false
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - How long is my medical certificate good for, and how many days does a renewal add?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - When does my medical certificate run out, and how long can it be renewed for?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_2725}, read_back: [{money: '58.65'}, {digits: '2725'}]}}
  - {id: pay_amount, request: pay, said: {money: '58.65'}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_260406}, to: {status: paid, paid_with: pm_2725}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: compare_difference, request: compare, said: {money: '12.16'}}
  - {id: compare_cause, request: compare, said: usage_up}
  - {id: supplier_name, request: supplier, said: {phrases: [Red Maple]}}
  - {id: medical_ends, request: medical, said: {date: 2026-04-22}}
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
    - {call: verify_caller, with: {account_number: 3927-79747, name_on_account: Drew Martin, second_factor: '18505'}}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $58.65 to your card ending in 2725?'}
    - {call: make_payment, with: {bill_id: in_260406, payment_method_id: pm_2725, amount_cents: 5865}}
    - {say: Your payment went through.}
  compare:
    - {call: compare_bills, with: {bill_id: in_260406, compare_to_bill_id: in_260307}}
    - {say: This bill is $12.16 higher than the one before.}
    - {say: That is because you used more electricity.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Red Maple Power.}
  medical:
    - {call: get_account}
    - {say: It runs through April 22. Your physician can renew it for 30 days.}

world:
  customers:
    - {account: 3927-79747, name: Drew Martin, email: drew.martin49@example.net, street: 162 Maple Street, city: Scranton, postal_code: '18505', paperless: false, supplier: Red Maple Power, income_fpl_pct: 420, medical_certificate_until: 2026-04-22}
  premises:
    - {id: pr_21001, account: 3927-79747, service_address: '162 Maple Street, Scranton, PA 18505', meter_number: EL-93074190, first_read: 52343, started_on: 2022-08-15}
  cards:
    - {id: pm_2725, account: 3927-79747, brand: Visa, last4: '2725', exp_month: 10, exp_year: 2028}
  bills:
    - {id: in_260406, account: 3927-79747, issued_on: 2026-04-06, days: 30, kwh: 268, rate: 11.06, cents: 5865, due_on: 2026-04-28, status: open}
    - {id: in_260307, account: 3927-79747, issued_on: 2026-03-07, days: 30, kwh: 197, rate: 11.06, cents: 4649, due_on: 2026-03-29}
    - {id: in_260205, account: 3927-79747, issued_on: 2026-02-05, days: 31, kwh: 228, rate: 11.06, cents: 5180, due_on: 2026-02-27}
    - {id: in_260105, account: 3927-79747, issued_on: 2026-01-05, days: 31, kwh: 221, rate: 11.06, cents: 5059, due_on: 2026-01-27}
    - {id: in_251205, account: 3927-79747, issued_on: 2025-12-05, days: 31, kwh: 185, rate: 11.06, cents: 4442, due_on: 2025-12-27}
    - {id: in_251104, account: 3927-79747, issued_on: 2025-11-04, days: 30, kwh: 172, rate: 11.06, cents: 4220, due_on: 2025-11-26}
    - {id: in_251005, account: 3927-79747, issued_on: 2025-10-05, days: 29, kwh: 228, rate: 11.06, cents: 5180, due_on: 2025-10-27}
    - {id: in_250906, account: 3927-79747, issued_on: 2025-09-06, days: 31, kwh: 289, rate: 11.06, cents: 6225, due_on: 2025-09-28}
    - {id: in_250806, account: 3927-79747, issued_on: 2025-08-06, days: 29, kwh: 278, rate: 11.06, cents: 6038, due_on: 2025-08-28}
    - {id: in_250708, account: 3927-79747, issued_on: 2025-07-08, days: 31, kwh: 219, rate: 11.06, cents: 5025, due_on: 2025-07-30}
    - {id: in_250607, account: 3927-79747, issued_on: 2025-06-07, days: 29, kwh: 184, rate: 11.06, cents: 4426, due_on: 2025-06-29}
    - {id: in_250509, account: 3927-79747, issued_on: 2025-05-09, days: 30, kwh: 178, rate: 11.06, cents: 4324, due_on: 2025-05-31}
