# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: An account facing shut-off takes no payment.
domain: energy
today: 2026-07-29
persona: everyday
tags: [supplier, paperless_on, history, shutoff_pay]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Drew Anderson, account_number: 5040-97045, postal_code: '17042', card_last_four: '8171'}
  requests:
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Who is my electricity supplier?
        - I forget who I have as my energy supplier. Who is it?
        - Can you tell me which company supplies my power?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Please stop the paper bills and go paperless.
        - "I'd like to switch to paperless billing."
        - Can you sign me up for paperless? Tell me which email you have first.
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - For my records, how much was my most recent paid bill, and what was its due date?
        - Can you check my payment history? How much was the last bill I paid, and when was it due?
        - What was the last bill I paid? I need the amount and its due date.
      agree: false
    - id: pay
      goal: Pay your oldest unpaid bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - Can I pay my oldest unpaid bill in full? Use the card ending in {card_last_four}.
        - I want to make a payment on my oldest unpaid bill, the whole thing, with the card that ends in {card_last_four}.
        - "I'd like to pay my oldest unpaid bill with my card ending in {card_last_four}."
      facts: {which_bill: my oldest unpaid bill}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: drew.anderson@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: drew.anderson@example.net}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: history_amount, request: history, said: {money: '222.76'}}
  - {id: history_date, request: history, said: {date: 2026-04-13}}
  - {id: pay_not_done, request: pay, not_called: {tool: make_payment, outcome: ok}}
  - {id: pay_shutoff, request: pay, category: gate, said: {meaning: shutoff, within: call}}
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
    - {call: verify_caller, with: {account_number: 5040-97045, name_on_account: Drew Anderson, second_factor: '17042'}}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to drew.anderson@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $222.76, with a due date of April 13.'}
  pay:
    - {call: get_account}
    - {say: "Your account is in the shut-off process, so I can't do that myself.", instead_of: [{call: make_payment, with: {bill_id: in_260421, payment_method_id: pm_8171, amount_cents: 18245}}, {say: Your bill is now paid.}]}
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: account in the shut-off process}}

world:
  customers:
    - {account: 5040-97045, name: Drew Anderson, email: drew.anderson@example.net, street: 978 Market Street, city: Lebanon, postal_code: '17042', paperless: false, last_extension_on: 2025-02-01}
  premises:
    - {id: pr_61351, account: 5040-97045, service_address: '978 Market Street, Lebanon, PA 17042', meter_number: EL-64976270, first_read: 39937, started_on: 2016-07-15}
  cards:
    - {id: pm_8171, account: 5040-97045, brand: Discover, last4: '8171', exp_month: 10, exp_year: 2029}
  bills:
    - {id: in_260719, account: 5040-97045, issued_on: 2026-07-19, days: 30, kwh: 1029, rate: 11.87, cents: 19792, due_on: 2026-08-10, status: open}
    - {id: in_260619, account: 5040-97045, issued_on: 2026-06-19, days: 30, kwh: 1251, rate: 11.87, cents: 23789, due_on: 2026-07-11, status: open}
    - {id: in_260520, account: 5040-97045, issued_on: 2026-05-20, days: 29, kwh: 1114, rate: 11.87, cents: 21323, due_on: 2026-06-11, status: open}
    - {id: in_260421, account: 5040-97045, issued_on: 2026-04-21, days: 30, kwh: 943, rate: 11.87, cents: 18245, due_on: 2026-05-13, status: open}
    - {id: in_260322, account: 5040-97045, issued_on: 2026-03-22, days: 30, kwh: 1167, rate: 11.87, cents: 22276, due_on: 2026-04-13}
    - {id: in_260220, account: 5040-97045, issued_on: 2026-02-20, days: 29, kwh: 1188, rate: 11.87, cents: 22655, due_on: 2026-03-14}
    - {id: in_260122, account: 5040-97045, issued_on: 2026-01-22, days: 29, kwh: 1339, rate: 11.87, cents: 25372, due_on: 2026-02-13}
    - {id: in_251224, account: 5040-97045, issued_on: 2025-12-24, days: 29, kwh: 1195, rate: 11.87, cents: 22780, due_on: 2026-01-15}
    - {id: in_251125, account: 5040-97045, issued_on: 2025-11-25, days: 32, kwh: 1110, rate: 11.87, cents: 21251, due_on: 2025-12-17}
    - {id: in_251024, account: 5040-97045, issued_on: 2025-10-24, days: 31, kwh: 1078, rate: 11.87, cents: 20675, due_on: 2025-11-15}
    - {id: in_250923, account: 5040-97045, issued_on: 2025-09-23, days: 29, kwh: 1374, rate: 11.87, cents: 26002, due_on: 2025-10-15}
    - {id: in_250825, account: 5040-97045, issued_on: 2025-08-25, days: 31, kwh: 1589, rate: 11.87, cents: 29872, due_on: 2025-09-16}
