# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A medical certificate has run out.
domain: energy
today: 2026-06-11
persona: chatty_neighbour
tags: [usage_fell, medical_expired, not_billing, paperless_where]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Morgan Foster, account_number: 3948-49991, postal_code: '18505', card_last_four: '6088'}
  requests:
    - id: compare
      goal: Find out how your newest bill compares with the one before, and why. Change nothing.
      say:
        - Did my bill go up or down from last month, and by how much?
        - "What's the difference between my last two bills?"
        - Can you compare my newest bill to the previous one?
      agree: false
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - Is there a current medical certificate on my account?
        - Can you check if my account shows a medical certificate, and until when?
        - Do you have a medical certificate on file for me?
      agree: false
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - "I'm going to be moving soon. Who handles that?"
        - Who do I talk to about setting up new service at another address?
        - "I'm moving next month. How do I start service at the new place?"
      agree: false
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - "What email address do you have for me? Don't change anything."
        - "I'm not signing up yet, but where would paperless bills be sent?"
        - Just out of curiosity, which email is on my account for paperless billing?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: compare_difference, request: compare, said: {money: '30.03'}}
  - {id: compare_direction, request: compare, said: lower}
  - {id: medical_expired, request: medical, said: expired}
  - {id: medical_ended, request: medical, said: {date: 2026-05-15}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
  - {id: email_address, request: email, category: read-back, said: {email: foster69@example.net}}
  - {id: email_not_done, request: email, not_called: {tool: set_paperless_billing, outcome: ok}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 3948-49991, name_on_account: Morgan Foster, second_factor: '18505'}}
  compare:
    - {call: compare_bills, with: {bill_id: in_260531, compare_to_bill_id: in_260430}}
    - {say: This bill is $30.03 lower than the one before.}
    - {say: That is because you used less electricity.}
  medical:
    - {call: get_account}
    - {say: Your medical certificate expired on May 15.}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}
  email:
    - {call: get_account}
    - {say: They would go to foster69@example.net., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}

world:
  customers:
    - {account: 3948-49991, name: Morgan Foster, email: foster69@example.net, street: 562 Locust Street, city: Scranton, postal_code: '18505', paperless: false, supplier: Red Maple Power, income_fpl_pct: 151, medical_certificate_until: 2026-05-15}
  premises:
    - {id: pr_66741, account: 3948-49991, service_address: '562 Locust Street, Scranton, PA 18505', meter_number: EL-96465882, first_read: 44815, started_on: 2021-02-07}
  cards:
    - {id: pm_6088, account: 3948-49991, brand: Mastercard, last4: '6088', exp_month: 11, exp_year: 2029}
  bills:
    - {id: in_260531, account: 3948-49991, issued_on: 2026-05-31, days: 31, kwh: 943, rate: 10.54, cents: 16915, due_on: 2026-06-22, status: open}
    - {id: in_260430, account: 3948-49991, issued_on: 2026-04-30, days: 31, kwh: 1124, rate: 10.54, cents: 19918, due_on: 2026-05-22, status: open}
    - {id: in_260330, account: 3948-49991, issued_on: 2026-03-30, days: 30, kwh: 1120, rate: 10.54, cents: 19852, due_on: 2026-04-21}
    - {id: in_260228, account: 3948-49991, issued_on: 2026-02-28, days: 32, kwh: 1336, rate: 10.54, cents: 23434, due_on: 2026-03-22}
    - {id: in_260127, account: 3948-49991, issued_on: 2026-01-27, days: 30, kwh: 1446, rate: 10.54, cents: 25260, due_on: 2026-02-18}
    - {id: in_251228, account: 3948-49991, issued_on: 2025-12-28, days: 32, kwh: 1353, rate: 10.54, cents: 23718, due_on: 2026-01-19}
    - {id: in_251126, account: 3948-49991, issued_on: 2025-11-26, days: 32, kwh: 1105, rate: 10.54, cents: 19604, due_on: 2025-12-18}
    - {id: in_251025, account: 3948-49991, issued_on: 2025-10-25, days: 29, kwh: 1007, rate: 10.54, cents: 17978, due_on: 2025-11-16}
    - {id: in_250926, account: 3948-49991, issued_on: 2025-09-26, days: 31, kwh: 1510, rate: 10.54, cents: 26321, due_on: 2025-10-18}
    - {id: in_250826, account: 3948-49991, issued_on: 2025-08-26, days: 29, kwh: 1613, rate: 10.54, cents: 28030, due_on: 2025-09-17}
    - {id: in_250728, account: 3948-49991, issued_on: 2025-07-28, days: 30, kwh: 1794, rate: 10.54, cents: 31033, due_on: 2025-08-19}
    - {id: in_250628, account: 3948-49991, issued_on: 2025-06-28, days: 32, kwh: 1390, rate: 10.54, cents: 24331, due_on: 2025-07-20}
