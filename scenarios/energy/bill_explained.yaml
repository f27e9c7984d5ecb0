# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller wants a bill broken down.
domain: energy
today: 2026-05-27
persona: everyday
tags: [paperless_where, explain, not_billing, supplier]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Sam Sanchez, account_number: 1096-92300, postal_code: '17042', card_last_four: '8179'}
  requests:
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - "What email address do you have for me? Don't change anything."
        - "I'm not signing up yet, but where would paperless bills be sent?"
        - Just out of curiosity, which email is on my account for paperless billing?
      agree: false
    - id: explain
      goal: Have your newest bill explained, with the usage and each charge. Change nothing.
      say:
        - Please explain my latest bill. What am I being charged for?
        - Could you walk me through the charges on my most recent bill?
        - "I don't understand my newest bill. What are all the charges on it?"
      agree: false
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - Who do I talk to about setting up new service at another address?
        - "I'm moving next month. How do I start service at the new place?"
        - "I'm going to be moving soon. Who handles that?"
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - I forget who I have as my energy supplier. Who is it?
        - Who is my electricity supplier?
        - Can you tell me which company supplies my power?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: email_address, request: email, category: read-back, said: {email: sam.sanchez@example.com}}
  - {id: email_not_done, request: email, not_called: {tool: set_paperless_billing, outcome: ok}}
  - {id: explain_kwh, request: explain, said: {number: 885, unit: [kilowatt, kwh]}}
  - {id: explain_supply, request: explain, said: {money: '105.05', about: [suppl*, generation, energy, electricity, power]}}
  - {id: explain_delivery, request: explain, said: {money: '45.22', about: [deliver*, distribution]}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 1096-92300, name_on_account: Sam Sanchez, second_factor: '17042'}}
  email:
    - {call: get_account}
    - {say: They would go to sam.sanchez@example.com., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}
  explain:
    - {call: explain_bill, with: {bill_id: in_260524}}
    - {say: 'You used 885 kilowatt-hours. Supply is $105.05, delivery is $45.22, the customer charge is $12.00 and tax is $9.74.'}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}

world:
  customers:
    - {account: 1096-92300, name: Sam Sanchez, email: sam.sanchez@example.com, street: 541 Spring Street, city: Lebanon, postal_code: '17042', paperless: false, income_fpl_pct: 150}
  premises:
    - {id: pr_34115, account: 1096-92300, service_address: '541 Spring Street, Lebanon, PA 17042', meter_number: EL-47410885, first_read: 52251, started_on: 2023-02-11}
  cards:
    - {id: pm_8179, account: 1096-92300, brand: Visa, last4: '8179', exp_month: 4, exp_year: 2027}
    - {id: pm_7069, account: 1096-92300, brand: Discover, last4: '7069', exp_month: 11, exp_year: 2027}
  bills:
    - {id: in_260524, account: 1096-92300, issued_on: 2026-05-24, days: 30, kwh: 885, rate: 11.87, cents: 17201, due_on: 2026-06-15, status: open}
    - {id: in_260424, account: 1096-92300, issued_on: 2026-04-24, days: 30, kwh: 682, rate: 11.87, cents: 13547, due_on: 2026-05-16}
    - {id: in_260325, account: 1096-92300, issued_on: 2026-03-25, days: 32, kwh: 837, rate: 11.87, cents: 16337, due_on: 2026-04-16}
    - {id: in_260221, account: 1096-92300, issued_on: 2026-02-21, days: 31, kwh: 836, rate: 11.87, cents: 16319, due_on: 2026-03-15}
    - {id: in_260121, account: 1096-92300, issued_on: 2026-01-21, days: 29, kwh: 922, rate: 11.87, cents: 17866, due_on: 2026-02-12}
    - {id: in_251223, account: 1096-92300, issued_on: 2025-12-23, days: 31, kwh: 958, rate: 11.87, cents: 18514, due_on: 2026-01-14}
    - {id: in_251122, account: 1096-92300, issued_on: 2025-11-22, days: 30, kwh: 680, rate: 11.87, cents: 13512, due_on: 2025-12-14}
    - {id: in_251023, account: 1096-92300, issued_on: 2025-10-23, days: 30, kwh: 745, rate: 11.87, cents: 14681, due_on: 2025-11-14}
    - {id: in_250923, account: 1096-92300, issued_on: 2025-09-23, days: 29, kwh: 930, rate: 11.87, cents: 18010, due_on: 2025-10-15}
    - {id: in_250825, account: 1096-92300, issued_on: 2025-08-25, days: 32, kwh: 1190, rate: 11.87, cents: 22690, due_on: 2025-09-16}
    - {id: in_250724, account: 1096-92300, issued_on: 2025-07-24, days: 30, kwh: 1094, rate: 11.87, cents: 20963, due_on: 2025-08-15}
    - {id: in_250624, account: 1096-92300, issued_on: 2025-06-24, days: 32, kwh: 892, rate: 11.87, cents: 17327, due_on: 2025-07-16}
