# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A medical certificate is in force.
domain: energy
today: 2026-02-22
persona: southern_retiree
tags: [medical_active, due_date, supplier, usage]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Morgan Jackson, account_number: 6072-39643, postal_code: '17042', card_last_four: '3030'}
  requests:
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - How long is my medical certificate good for, and how many days does a renewal add?
        - When does my medical certificate run out, and how long can it be renewed for?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
      agree: false
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - How much is my newest bill, and when is it due?
        - Can you give me the amount and the due date of my most recent bill?
        - "What's the due date on my latest bill, and what's the amount?"
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - I forget who I have as my energy supplier. Who is it?
        - Who is my electricity supplier?
        - Which supplier is listed on my account?
      agree: false
    - id: usage
      goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
      say:
        - How many kilowatt-hours did I use on my latest bill, and over how many days?
        - Can you tell me how much electricity I used on my most recent bill, and in how many days?
        - What was my usage on the newest bill, and how many days does it cover?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: medical_ends, request: medical, said: {date: 2026-02-27}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: due_date_amount, request: due_date, said: {money: '186.76'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-03-04}}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
  - {id: usage_kwh, request: usage, said: {number: 967, unit: [kilowatt, kwh]}}
  - {id: usage_days, request: usage, said: {number: 34, unit: [day]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 6072-39643, name_on_account: Morgan Jackson, second_factor: '17042'}}
  medical:
    - {call: get_account}
    - {say: It runs through February 27. Your physician can renew it for 30 days.}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $186.76, and it is due on March 4.'}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}
  usage:
    - {call: get_bill, with: {bill_id: in_260210}}
    - {say: You used 967 kilowatt-hours over 34 days.}

world:
  customers:
    - {account: 6072-39643, name: Morgan Jackson, email: jackson38@example.net, street: 24 Mill Street, city: Lebanon, postal_code: '17042', paperless: true, last_extension_on: 2024-09-19, medical_certificate_until: 2026-02-27}
  premises:
    - {id: pr_61056, account: 6072-39643, service_address: '24 Mill Street, Lebanon, PA 17042', meter_number: EL-86850735, first_read: 33442, started_on: 2019-11-01}
  cards:
    - {id: pm_3030, account: 6072-39643, brand: Visa, last4: '3030', exp_month: 9, exp_year: 2028}
    - {id: pm_2847, account: 6072-39643, brand: Discover, last4: '2847', exp_month: 7, exp_year: 2027}
  bills:
    - {id: in_260210, account: 6072-39643, issued_on: 2026-02-10, days: 34, kwh: 967, rate: 11.87, cents: 18676, due_on: 2026-03-04, status: open}
    - {id: in_260107, account: 6072-39643, issued_on: 2026-01-07, days: 29, kwh: 823, rate: 11.87, cents: 16086, due_on: 2026-01-29, status: open}
    - {id: in_251209, account: 6072-39643, issued_on: 2025-12-09, days: 31, kwh: 689, rate: 11.87, cents: 13673, due_on: 2025-12-31, status: open}
    - {id: in_251108, account: 6072-39643, issued_on: 2025-11-08, days: 31, kwh: 756, rate: 11.87, cents: 14879, due_on: 2025-11-30}
    - {id: in_251008, account: 6072-39643, issued_on: 2025-10-08, days: 29, kwh: 845, rate: 11.87, cents: 16481, due_on: 2025-10-30}
    - {id: in_250909, account: 6072-39643, issued_on: 2025-09-09, days: 30, kwh: 1140, rate: 11.87, cents: 21790, due_on: 2025-10-01}
    - {id: in_250810, account: 6072-39643, issued_on: 2025-08-10, days: 30, kwh: 1056, rate: 11.87, cents: 20279, due_on: 2025-09-01}
    - {id: in_250711, account: 6072-39643, issued_on: 2025-07-11, days: 29, kwh: 884, rate: 11.87, cents: 17183, due_on: 2025-08-02}
    - {id: in_250612, account: 6072-39643, issued_on: 2025-06-12, days: 29, kwh: 718, rate: 11.87, cents: 14196, due_on: 2025-07-04}
    - {id: in_250514, account: 6072-39643, issued_on: 2025-05-14, days: 29, kwh: 648, rate: 11.87, cents: 12935, due_on: 2025-06-05}
    - {id: in_250415, account: 6072-39643, issued_on: 2025-04-15, days: 30, kwh: 804, rate: 11.87, cents: 15742, due_on: 2025-05-07}
    - {id: in_250316, account: 6072-39643, issued_on: 2025-03-16, days: 32, kwh: 859, rate: 11.87, cents: 16732, due_on: 2025-04-07}
