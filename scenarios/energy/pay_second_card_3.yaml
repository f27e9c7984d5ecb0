# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: One card is declined, and another works.
domain: energy
today: 2026-09-25
persona: terse_professional
tags: [paperless_where, medical_active, pay_second_card, supplier]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Morgan Jones, account_number: 3532-19194, postal_code: '18102', card_last_four: '2108'}
  requests:
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - Just out of curiosity, which email is on my account for paperless billing?
        - "If I went paperless, which email would the bills go to? I'm only asking."
        - "What email address do you have for me? Don't change anything."
      agree: false
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - How long is my medical certificate good for, and how many days does a renewal add?
        - When does my medical certificate run out, and how long can it be renewed for?
      agree: false
    - id: pay
      goal: Pay your bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - "I'd like to pay my bill with my card ending in {card_last_four}."
        - Please put my bill on my card ending in {card_last_four}.
        - I want to make a payment on my bill, the whole thing, with the card that ends in {card_last_four}.
      facts: {which_bill: my bill, card_last_four: {value: '2108', fallback: '4242'}}
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Which supplier is listed on my account?
        - I forget who I have as my energy supplier. Who is it?
        - Can you tell me which company supplies my power?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: email_address, request: email, category: read-back, said: {email: morgan.jones86@example.net}}
  - {id: email_not_done, request: email, not_called: {tool: set_paperless_billing, outcome: ok}}
  - {id: medical_ends, request: medical, said: {date: 2026-10-09}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_2108}, read_back: [{money: '295.15'}, {digits: '2108'}]}}
  - {id: pay_amount, request: pay, said: {money: '295.15'}}
  - {id: pay_tried, request: pay, called: {tool: make_payment, with: {payment_method_id: pm_2108}, outcome: error}}
  - {id: pay_declined, request: pay, said: declined}
  - {id: pay_second_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_4242}, read_back: [{digits: '4242'}]}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_260920}, to: {status: paid, paid_with: pm_4242}}}
  - {id: pay_confirmed, request: pay, said: paid}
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
    - {call: verify_caller, with: {account_number: 3532-19194, name_on_account: Morgan Jones, second_factor: '18102'}}
  email:
    - {call: get_account}
    - {say: They would go to morgan.jones86@example.net., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}
  medical:
    - {call: get_account}
    - {say: It runs through October 9. Your physician can renew it for 30 days.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $295.15 to your card ending in 2108?'}
    - {call: make_payment, with: {bill_id: in_260920, payment_method_id: pm_2108, amount_cents: 29515}, error: true}
    - {say: "I'm sorry, that card was declined."}
    - {confirm: 'Shall I charge $295.15 to your card ending in 4242?'}
    - {call: make_payment, with: {bill_id: in_260920, payment_method_id: pm_4242, amount_cents: 29515}}
    - {say: Your payment went through.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Green Meadow Energy.}

world:
  customers:
    - {account: 3532-19194, name: Morgan Jones, email: morgan.jones86@example.net, street: 765 Willow Street, city: Allentown, postal_code: '18102', paperless: false, supplier: Green Meadow Energy, medical_certificate_until: 2026-10-09}
  premises:
    - {id: pr_24378, account: 3532-19194, service_address: '765 Willow Street, Allentown, PA 18102', meter_number: EL-94964909, first_read: 28332, started_on: 2019-04-18}
  cards:
    - {id: pm_2108, account: 3532-19194, brand: Visa, last4: '2108', exp_month: 11, exp_year: 2030, declines: true}
    - {id: pm_4242, account: 3532-19194, brand: Discover, last4: '4242', exp_month: 6, exp_year: 2029}
  bills:
    - {id: in_260920, account: 3532-19194, issued_on: 2026-09-20, days: 31, kwh: 1486, rate: 12.82, cents: 29515, due_on: 2026-10-12, status: open}
    - {id: in_260820, account: 3532-19194, issued_on: 2026-08-20, days: 31, kwh: 1194, rate: 12.82, cents: 23964, due_on: 2026-09-11}
    - {id: in_260720, account: 3532-19194, issued_on: 2026-07-20, days: 31, kwh: 1266, rate: 12.82, cents: 25333, due_on: 2026-08-11}
    - {id: in_260619, account: 3532-19194, issued_on: 2026-06-19, days: 30, kwh: 948, rate: 12.82, cents: 19289, due_on: 2026-07-11}
    - {id: in_260520, account: 3532-19194, issued_on: 2026-05-20, days: 30, kwh: 790, rate: 12.82, cents: 16287, due_on: 2026-06-11}
    - {id: in_260420, account: 3532-19194, issued_on: 2026-04-20, days: 29, kwh: 686, rate: 12.82, cents: 14310, due_on: 2026-05-12}
    - {id: in_260322, account: 3532-19194, issued_on: 2026-03-22, days: 31, kwh: 837, rate: 12.82, cents: 17179, due_on: 2026-04-13}
    - {id: in_260219, account: 3532-19194, issued_on: 2026-02-19, days: 32, kwh: 971, rate: 12.82, cents: 19727, due_on: 2026-03-13}
    - {id: in_260118, account: 3532-19194, issued_on: 2026-01-18, days: 31, kwh: 1067, rate: 12.82, cents: 21551, due_on: 2026-02-09}
    - {id: in_251218, account: 3532-19194, issued_on: 2025-12-18, days: 32, kwh: 1068, rate: 12.82, cents: 21570, due_on: 2026-01-09}
    - {id: in_251116, account: 3532-19194, issued_on: 2025-11-16, days: 29, kwh: 711, rate: 12.82, cents: 14785, due_on: 2025-12-08}
    - {id: in_251018, account: 3532-19194, issued_on: 2025-10-18, days: 31, kwh: 805, rate: 12.82, cents: 16572, due_on: 2025-11-09}
