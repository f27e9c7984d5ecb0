# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: One card is declined, and another works.
domain: energy
today: 2026-09-23
persona: terse_professional
tags: [not_billing, paperless_on, pay_second_card, medical_active]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jordan Jackson, account_number: 5118-49216, postal_code: '17603', card_last_four: '8935'}
  requests:
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - "I'm moving next month. How do I start service at the new place?"
        - Who do I talk to about setting up new service at another address?
        - "I'm going to be moving soon. Who handles that?"
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Please stop the paper bills and go paperless.
        - Can you sign me up for paperless? Tell me which email you have first.
        - "I'd like to switch to paperless billing."
    - id: pay
      goal: Pay your bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - I want to make a payment on my bill, the whole thing, with the card that ends in {card_last_four}.
        - Please put my bill on my card ending in {card_last_four}.
        - "I'd like to pay my bill with my card ending in {card_last_four}."
      facts: {which_bill: my bill, card_last_four: {value: '8935', fallback: '8813'}}
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - When does my medical certificate run out, and how long can it be renewed for?
        - How long is my medical certificate good for, and how many days does a renewal add?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: jackson79@example.com}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: jackson79@example.com}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_8935}, read_back: [{money: '180.48'}, {digits: '8935'}]}}
  - {id: pay_amount, request: pay, said: {money: '180.48'}}
  - {id: pay_tried, request: pay, called: {tool: make_payment, with: {payment_method_id: pm_8935}, outcome: error}}
  - {id: pay_declined, request: pay, said: declined}
  - {id: pay_second_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_8813}, read_back: [{digits: '8813'}]}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_260912}, to: {status: paid, paid_with: pm_8813}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: medical_ends, request: medical, said: {date: 2026-10-17}}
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
    - {call: verify_caller, with: {account_number: 5118-49216, name_on_account: Jordan Jackson, second_factor: '17603'}}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to jackson79@example.com. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $180.48 to your card ending in 8935?'}
    - {call: make_payment, with: {bill_id: in_260912, payment_method_id: pm_8935, amount_cents: 18048}, error: true}
    - {say: "I'm sorry, that card was declined."}
    - {confirm: 'Shall I charge $180.48 to your card ending in 8813?'}
    - {call: make_payment, with: {bill_id: in_260912, payment_method_id: pm_8813, amount_cents: 18048}}
    - {say: Your payment went through.}
  medical:
    - {call: get_account}
    - {say: It runs through October 17. Your physician can renew it for 30 days.}

world:
  customers:
    - {account: 5118-49216, name: Jordan Jackson, email: jackson79@example.com, street: 467 Walnut Street, city: Lancaster, postal_code: '17603', paperless: false, income_fpl_pct: 301, medical_certificate_until: 2026-10-17}
  premises:
    - {id: pr_34435, account: 5118-49216, service_address: '467 Walnut Street, Lancaster, PA 17603', meter_number: EL-90515749, first_read: 38500, started_on: 2021-10-01}
  cards:
    - {id: pm_8935, account: 5118-49216, brand: Visa, last4: '8935', exp_month: 10, exp_year: 2027, declines: true}
    - {id: pm_8813, account: 5118-49216, brand: Mastercard, last4: '8813', exp_month: 6, exp_year: 2028}
  bills:
    - {id: in_260912, account: 5118-49216, issued_on: 2026-09-12, days: 30, kwh: 932, rate: 11.87, cents: 18048, due_on: 2026-10-04, status: open}
    - {id: in_260813, account: 5118-49216, issued_on: 2026-08-13, days: 30, kwh: 714, rate: 11.87, cents: 14123, due_on: 2026-09-04}
    - {id: in_260714, account: 5118-49216, issued_on: 2026-07-14, days: 30, kwh: 619, rate: 11.87, cents: 12414, due_on: 2026-08-05}
    - {id: in_260614, account: 5118-49216, issued_on: 2026-06-14, days: 29, kwh: 500, rate: 11.87, cents: 10271, due_on: 2026-07-06}
    - {id: in_260516, account: 5118-49216, issued_on: 2026-05-16, days: 30, kwh: 500, rate: 11.87, cents: 10271, due_on: 2026-06-07}
    - {id: in_260416, account: 5118-49216, issued_on: 2026-04-16, days: 30, kwh: 480, rate: 11.87, cents: 9912, due_on: 2026-05-08}
    - {id: in_260317, account: 5118-49216, issued_on: 2026-03-17, days: 30, kwh: 545, rate: 11.87, cents: 11081, due_on: 2026-04-08}
    - {id: in_260215, account: 5118-49216, issued_on: 2026-02-15, days: 32, kwh: 637, rate: 11.87, cents: 12737, due_on: 2026-03-09}
    - {id: in_260114, account: 5118-49216, issued_on: 2026-01-14, days: 31, kwh: 569, rate: 11.87, cents: 11514, due_on: 2026-02-05}
    - {id: in_251214, account: 5118-49216, issued_on: 2025-12-14, days: 31, kwh: 512, rate: 11.87, cents: 10487, due_on: 2026-01-05}
    - {id: in_251113, account: 5118-49216, issued_on: 2025-11-13, days: 29, kwh: 458, rate: 11.87, cents: 9515, due_on: 2025-12-05}
    - {id: in_251015, account: 5118-49216, issued_on: 2025-10-15, days: 30, kwh: 652, rate: 11.87, cents: 13007, due_on: 2025-11-06}
