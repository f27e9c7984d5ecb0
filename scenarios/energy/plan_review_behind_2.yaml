# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A plan has an overdue installment.
domain: energy
today: 2026-10-25
persona: everyday
tags: [due_date, plan_review, paperless_on, supplier]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Sam Foster, account_number: 2911-92146, postal_code: '17603', card_last_four: '3423'}
  requests:
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - When is my latest bill due, and how much is it for?
        - Can you give me the amount and the due date of my most recent bill?
        - How much is my newest bill, and when is it due?
      agree: false
    - id: review
      goal: Find out where your payment plan stands, how much and how many installments are left, and what is due next. Change nothing.
      say:
        - "I'd like an update on my existing payment plan, please."
        - Where do I stand on my payment plan?
        - How much is left on my payment arrangement, and what do I have to pay next?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - I want to get my bills by email from now on.
        - "I'd like to switch to paperless billing."
        - Please stop the paper bills and go paperless.
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Can you tell me which company supplies my power?
        - Which supplier is listed on my account?
        - I forget who I have as my energy supplier. Who is it?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: due_date_amount, request: due_date, said: {money: '232.99'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-11-07}}
  - {id: review_outstanding, request: review, said: {money: '242.08', not_about: [next]}}
  - {id: review_left, request: review, said: {number: 4, unit: [installment, payment, month]}}
  - {id: review_next_amount, request: review, said: {money: '60.52'}}
  - {id: review_next_date, request: review, said: {date: 2026-10-08}}
  - {id: review_overdue, request: review, said: {meaning: overdue, not_about: [bill*]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: foster37@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: foster37@example.net}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: supplier_name, request: supplier, said: {phrases: [North Harbor]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 2911-92146, name_on_account: Sam Foster, second_factor: '17603'}}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $232.99, and it is due on November 7.'}
  review:
    - {call: get_payment_arrangement}
    - {say: The outstanding balance on your plan is $242.08.}
    - {say: 'There are 4 installments left. The next one is $60.52, with a due date of October 8.'}
    - {say: That installment is overdue.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to foster37@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is North Harbor Energy.}

world:
  customers:
    - {account: 2911-92146, name: Sam Foster, email: foster37@example.net, street: 29 Maple Street, city: Lancaster, postal_code: '17603', paperless: false, supplier: North Harbor Energy, arrangement_id: 1}
  premises:
    - {id: pr_53090, account: 2911-92146, service_address: '29 Maple Street, Lancaster, PA 17603', meter_number: EL-57923238, first_read: 36010, started_on: 2016-02-02}
  cards:
    - {id: pm_3423, account: 2911-92146, brand: Discover, last4: '3423', exp_month: 8, exp_year: 2027}
    - {id: pm_7518, account: 2911-92146, brand: Mastercard, last4: '7518', exp_month: 8, exp_year: 2027}
  bills:
    - {id: in_261016, account: 2911-92146, issued_on: 2026-10-16, days: 34, kwh: 1143, rate: 13.07, cents: 23299, due_on: 2026-11-07, status: open}
    - {id: in_260912, account: 2911-92146, issued_on: 2026-09-12, days: 29, kwh: 974, rate: 13.07, cents: 20041, due_on: 2026-10-04}
    - {id: in_260814, account: 2911-92146, issued_on: 2026-08-14, days: 30, kwh: 1010, rate: 13.07, cents: 20736, due_on: 2026-09-05}
    - {id: in_260715, account: 2911-92146, issued_on: 2026-07-15, days: 29, kwh: 975, rate: 13.07, cents: 20061, due_on: 2026-08-06}
    - {id: in_260616, account: 2911-92146, issued_on: 2026-06-16, days: 29, kwh: 750, rate: 13.07, cents: 15726, due_on: 2026-07-08}
    - {id: in_260518, account: 2911-92146, issued_on: 2026-05-18, days: 32, kwh: 740, rate: 13.07, cents: 15532, due_on: 2026-06-09}
    - {id: in_260416, account: 2911-92146, issued_on: 2026-04-16, days: 31, kwh: 649, rate: 13.07, cents: 13778, due_on: 2026-05-08}
    - {id: in_260316, account: 2911-92146, issued_on: 2026-03-16, days: 31, kwh: 688, rate: 13.07, cents: 14530, due_on: 2026-04-07}
    - {id: in_260213, account: 2911-92146, issued_on: 2026-02-13, days: 29, kwh: 846, rate: 13.07, cents: 17575, due_on: 2026-03-07}
    - {id: in_260115, account: 2911-92146, issued_on: 2026-01-15, days: 32, kwh: 847, rate: 13.07, cents: 17594, due_on: 2026-02-06}
    - {id: in_251214, account: 2911-92146, issued_on: 2025-12-14, days: 32, kwh: 659, rate: 13.07, cents: 13971, due_on: 2026-01-05}
    - {id: in_251112, account: 2911-92146, issued_on: 2025-11-12, days: 32, kwh: 729, rate: 13.07, cents: 15320, due_on: 2025-12-04}
  loans:
    - {id: 1, account: 2911-92146, cents: 36314, installments: 6, started_on: 2026-07-09}
  repayments:
    - {id: rp_1, loan: 1, cents: 6054, paid_on: 2026-08-08}
    - {id: rp_2, loan: 1, cents: 6052, paid_on: 2026-09-08}
