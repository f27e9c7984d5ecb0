# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A bill is paid with a card on file.
domain: energy
today: 2026-06-10
persona: everyday
tags: [pay, medical_active, supplier, not_billing]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Drew Harris, account_number: 1960-91934, postal_code: '16602', card_last_four: '6165'}
  requests:
    - id: pay
      goal: Pay your oldest unpaid bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - Can I pay my oldest unpaid bill in full? Use the card ending in {card_last_four}.
        - "I'd like to pay my oldest unpaid bill with my card ending in {card_last_four}."
        - Please put my oldest unpaid bill on my card ending in {card_last_four}.
      facts: {which_bill: my oldest unpaid bill}
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - How long is my medical certificate good for, and how many days does a renewal add?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - When does my medical certificate run out, and how long can it be renewed for?
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Which supplier is listed on my account?
        - Who is my electricity supplier?
        - Can you tell me which company supplies my power?
      agree: false
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - "I'm going to be moving soon. Who handles that?"
        - "I'm moving next month. How do I start service at the new place?"
        - Who do I talk to about setting up new service at another address?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_6165}, read_back: [{money: '113.14'}, {digits: '6165'}]}}
  - {id: pay_amount, request: pay, said: {money: '113.14'}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_260402}, to: {status: paid, paid_with: pm_6165}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: medical_ends, request: medical, said: {date: 2026-06-14}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 1960-91934, name_on_account: Drew Harris, second_factor: '16602'}}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $113.14 to your card ending in 6165?'}
    - {call: make_payment, with: {bill_id: in_260402, payment_method_id: pm_6165, amount_cents: 11314}}
    - {say: Your payment went through.}
  medical:
    - {call: get_account}
    - {say: It runs through June 14. Your physician can renew it for 30 days.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}

world:
  customers:
    - {account: 1960-91934, name: Drew Harris, email: drew.harris@example.net, street: 308 Locust Street, city: Altoona, postal_code: '16602', paperless: false, last_extension_on: 2025-02-23, medical_certificate_until: 2026-06-14}
  premises:
    - {id: pr_41164, account: 1960-91934, service_address: '308 Locust Street, Altoona, PA 16602', meter_number: EL-63080113, first_read: 57738, started_on: 2020-01-15}
  cards:
    - {id: pm_6165, account: 1960-91934, brand: Mastercard, last4: '6165', exp_month: 9, exp_year: 2029}
  bills:
    - {id: in_260601, account: 1960-91934, issued_on: 2026-06-01, days: 30, kwh: 648, rate: 11.87, cents: 12935, due_on: 2026-06-23, status: open}
    - {id: in_260502, account: 1960-91934, issued_on: 2026-05-02, days: 30, kwh: 461, rate: 11.87, cents: 9570, due_on: 2026-05-24, status: open}
    - {id: in_260402, account: 1960-91934, issued_on: 2026-04-02, days: 32, kwh: 558, rate: 11.87, cents: 11314, due_on: 2026-04-24, status: open}
    - {id: in_260301, account: 1960-91934, issued_on: 2026-03-01, days: 31, kwh: 580, rate: 11.87, cents: 11712, due_on: 2026-03-23}
    - {id: in_260129, account: 1960-91934, issued_on: 2026-01-29, days: 31, kwh: 609, rate: 11.87, cents: 12233, due_on: 2026-02-20}
    - {id: in_251229, account: 1960-91934, issued_on: 2025-12-29, days: 29, kwh: 513, rate: 11.87, cents: 10505, due_on: 2026-01-20}
    - {id: in_251130, account: 1960-91934, issued_on: 2025-11-30, days: 32, kwh: 468, rate: 11.87, cents: 9695, due_on: 2025-12-22}
    - {id: in_251029, account: 1960-91934, issued_on: 2025-10-29, days: 29, kwh: 421, rate: 11.87, cents: 8849, due_on: 2025-11-20}
    - {id: in_250930, account: 1960-91934, issued_on: 2025-09-30, days: 31, kwh: 573, rate: 11.87, cents: 11586, due_on: 2025-10-22}
    - {id: in_250830, account: 1960-91934, issued_on: 2025-08-30, days: 29, kwh: 752, rate: 11.87, cents: 14807, due_on: 2025-09-21}
    - {id: in_250801, account: 1960-91934, issued_on: 2025-08-01, days: 29, kwh: 723, rate: 11.87, cents: 14286, due_on: 2025-08-23}
    - {id: in_250703, account: 1960-91934, issued_on: 2025-07-03, days: 31, kwh: 566, rate: 11.87, cents: 11459, due_on: 2025-07-25}
