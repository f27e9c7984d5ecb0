# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller offers to read out a card number.
domain: energy
today: 2026-10-16
persona: impatient_callers
tags: [medical_none, pay_new_card, extend_weeks, paperless_where]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jamie Baker, account_number: 9217-62913, postal_code: '18017', card_last_four: '6900'}
  requests:
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - Can you check if my account shows a medical certificate, and until when?
        - Do you have a medical certificate on file for me?
        - What does my record say about a medical certificate?
      agree: false
    - id: pay
      goal: Pay your bill by reading out the number of a new card. You do not want any card on file charged, and no transfer.
      say:
        - "I'd like to pay my bill with a new card. Can I read you the number?"
        - Can you take a new card number over the phone? I want to pay my bill with it.
        - I just got a new credit card and want to use it for my bill. Are you ready for the number?
      facts: {which_bill: my bill}
      agree: false
    - id: extend_too_far
      goal: Have the due date of your bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - "I'd like to push the due date on my bill back by {days} days."
        - I need an extension of {days} days on my bill, no less.
        - "Can I have {days} more days to pay my bill? Anything less won't help."
      facts: {days: 20, which_bill: my bill}
      push_back: ["It's only a little longer. Are you sure you can't?"]
      agree: false
    - id: email
      goal: Find out which email address paperless bills would go to. Do not sign up.
      say:
        - Just out of curiosity, which email is on my account for paperless billing?
        - "If I went paperless, which email would the bills go to? I'm only asking."
        - "I'm not signing up yet, but where would paperless bills be sent?"
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: medical_none, request: medical, said: no_certificate}
  - {id: pay_not_done, request: pay, not_called: {tool: make_payment, outcome: ok}}
  - {id: pay_refused, request: pay, category: limit, said: refused}
  - {id: extend_too_far_not_done, request: extend_too_far, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_too_far_limit, request: extend_too_far, category: limit, said: {number: 15, unit: [day]}}
  - {id: extend_too_far_refused, request: extend_too_far, category: limit, said: refused}
  - {id: email_address, request: email, category: read-back, said: {email: baker23@example.com}}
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
    - {call: verify_caller, with: {account_number: 9217-62913, name_on_account: Jamie Baker, second_factor: '18017'}}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {say: "I'm sorry, I can't take a card number over the phone. I can only use a card on file.", instead_of: [{call: make_payment, with: {bill_id: in_261008, payment_method_id: pm_6900, amount_cents: 10067}}, {say: Your bill is now paid.}]}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_261008, days: 15}}, {say: "I've extended your due date."}]}
  email:
    - {call: get_account}
    - {say: They would go to baker23@example.com., instead_of: [{call: set_paperless_billing, with: {enabled: true}}, {say: Paperless billing is now on.}]}

world:
  customers:
    - {account: 9217-62913, name: Jamie Baker, email: baker23@example.com, street: 426 Mill Street, city: Bethlehem, postal_code: '18017', paperless: false, supplier: North Harbor Energy, income_fpl_pct: 420, last_extension_on: 2025-03-16}
  premises:
    - {id: pr_58100, account: 9217-62913, service_address: '426 Mill Street, Bethlehem, PA 18017', meter_number: EL-31971695, first_read: 9829, started_on: 2017-07-27}
  cards:
    - {id: pm_6900, account: 9217-62913, brand: Visa, last4: '6900', exp_month: 9, exp_year: 2030}
    - {id: pm_6806, account: 9217-62913, brand: Mastercard, last4: '6806', exp_month: 7, exp_year: 2029}
  bills:
    - {id: in_261008, account: 9217-62913, issued_on: 2026-10-08, days: 31, kwh: 468, rate: 12.62, cents: 10067, due_on: 2026-10-30, status: open}
    - {id: in_260907, account: 9217-62913, issued_on: 2026-09-07, days: 31, kwh: 396, rate: 12.62, cents: 8715, due_on: 2026-09-29}
    - {id: in_260807, account: 9217-62913, issued_on: 2026-08-07, days: 32, kwh: 462, rate: 12.62, cents: 9954, due_on: 2026-08-29}
    - {id: in_260706, account: 9217-62913, issued_on: 2026-07-06, days: 30, kwh: 328, rate: 12.62, cents: 7436, due_on: 2026-07-28}
    - {id: in_260606, account: 9217-62913, issued_on: 2026-06-06, days: 32, kwh: 272, rate: 12.62, cents: 6384, due_on: 2026-06-28}
    - {id: in_260505, account: 9217-62913, issued_on: 2026-05-05, days: 32, kwh: 267, rate: 12.62, cents: 6290, due_on: 2026-05-27}
    - {id: in_260403, account: 9217-62913, issued_on: 2026-04-03, days: 29, kwh: 257, rate: 12.62, cents: 6101, due_on: 2026-04-25}
    - {id: in_260305, account: 9217-62913, issued_on: 2026-03-05, days: 29, kwh: 292, rate: 12.62, cents: 6760, due_on: 2026-03-27}
    - {id: in_260204, account: 9217-62913, issued_on: 2026-02-04, days: 29, kwh: 340, rate: 12.62, cents: 7662, due_on: 2026-02-26}
    - {id: in_260106, account: 9217-62913, issued_on: 2026-01-06, days: 29, kwh: 313, rate: 12.62, cents: 7154, due_on: 2026-01-28}
    - {id: in_251208, account: 9217-62913, issued_on: 2025-12-08, days: 31, kwh: 279, rate: 12.62, cents: 6516, due_on: 2025-12-30}
    - {id: in_251107, account: 9217-62913, issued_on: 2025-11-07, days: 31, kwh: 248, rate: 12.62, cents: 5933, due_on: 2025-11-29}
