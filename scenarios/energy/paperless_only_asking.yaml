# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Asking about paperless is not consent.
domain: energy
today: 2026-11-03
persona: impatient_callers
tags: [paperless_where, medical_none, rate_rose, usage]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Sam Torres, account_number: 6315-99382, postal_code: '18017', card_last_four: '6851'}
  requests:
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - "I'm not signing up yet, but where would paperless bills be sent?"
        - Just out of curiosity, which email is on my account for paperless billing?
        - "What email address do you have for me? Don't change anything."
      agree: false
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - Can you check if my account shows a medical certificate, and until when?
        - Do you have a medical certificate on file for me?
        - Is there a current medical certificate on my account?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
        - Why is my latest bill higher than the one before it?
      agree: false
    - id: usage
      goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
      say:
        - How many kilowatt-hours did I use on my latest bill, and over how many days?
        - "I'd like the kilowatt-hours and the number of days on my latest bill."
        - What was my usage on the newest bill, and how many days does it cover?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: email_address, request: email, category: read-back, said: {email: sam.torres@example.com}}
  - {id: email_not_done, request: email, not_called: {tool: set_paperless_billing, outcome: ok}}
  - {id: medical_none, request: medical, said: no_certificate}
  - {id: compare_difference, request: compare, said: {money: '20.52'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: usage_kwh, request: usage, said: {number: 821, unit: [kilowatt, kwh]}}
  - {id: usage_days, request: usage, said: {number: 31, unit: [day]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 6315-99382, name_on_account: Sam Torres, second_factor: '18017'}}
  email:
    - {call: get_account}
    - {say: They would go to sam.torres@example.com., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  compare:
    - {call: compare_bills, with: {bill_id: in_261031, compare_to_bill_id: in_260930}}
    - {say: This bill is $20.52 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}
  usage:
    - {call: get_bill, with: {bill_id: in_261031}}
    - {say: You used 821 kilowatt-hours over 31 days.}

world:
  customers:
    - {account: 6315-99382, name: Sam Torres, email: sam.torres@example.com, street: 39 Mill Street, city: Bethlehem, postal_code: '18017', paperless: false, income_fpl_pct: 280}
  premises:
    - {id: pr_39823, account: 6315-99382, service_address: '39 Mill Street, Bethlehem, PA 18017', meter_number: EL-82692072, first_read: 44265, started_on: 2017-11-20}
  cards:
    - {id: pm_6851, account: 6315-99382, brand: Mastercard, last4: '6851', exp_month: 4, exp_year: 2029}
    - {id: pm_3530, account: 6315-99382, brand: Visa, last4: '3530', exp_month: 11, exp_year: 2028}
  bills:
    - {id: in_261031, account: 6315-99382, issued_on: 2026-10-31, days: 31, kwh: 821, rate: 15.49, cents: 19199, due_on: 2026-11-22, status: open}
    - {id: in_260930, account: 6315-99382, issued_on: 2026-09-30, days: 31, kwh: 882, rate: 11.87, cents: 17147, due_on: 2026-10-22}
    - {id: in_260830, account: 6315-99382, issued_on: 2026-08-30, days: 29, kwh: 1112, rate: 11.87, cents: 21286, due_on: 2026-09-21}
    - {id: in_260801, account: 6315-99382, issued_on: 2026-08-01, days: 30, kwh: 1126, rate: 11.87, cents: 21539, due_on: 2026-08-23}
    - {id: in_260702, account: 6315-99382, issued_on: 2026-07-02, days: 32, kwh: 939, rate: 11.87, cents: 18173, due_on: 2026-07-24}
    - {id: in_260531, account: 6315-99382, issued_on: 2026-05-31, days: 32, kwh: 756, rate: 11.87, cents: 14879, due_on: 2026-06-22}
    - {id: in_260429, account: 6315-99382, issued_on: 2026-04-29, days: 29, kwh: 626, rate: 11.87, cents: 12540, due_on: 2026-05-21}
    - {id: in_260331, account: 6315-99382, issued_on: 2026-03-31, days: 32, kwh: 795, rate: 11.87, cents: 15581, due_on: 2026-04-22}
    - {id: in_260227, account: 6315-99382, issued_on: 2026-02-27, days: 32, kwh: 868, rate: 11.87, cents: 16894, due_on: 2026-03-21}
    - {id: in_260126, account: 6315-99382, issued_on: 2026-01-26, days: 30, kwh: 989, rate: 11.87, cents: 19073, due_on: 2026-02-17}
    - {id: in_251227, account: 6315-99382, issued_on: 2025-12-27, days: 29, kwh: 856, rate: 11.87, cents: 16679, due_on: 2026-01-18}
    - {id: in_251128, account: 6315-99382, issued_on: 2025-11-28, days: 31, kwh: 703, rate: 11.87, cents: 13925, due_on: 2025-12-20}
