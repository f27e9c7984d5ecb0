# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A plan has an overdue installment.
domain: energy
today: 2026-10-22
persona: everyday
tags: [plan_review, medical_none, not_billing]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Dana Garcia, account_number: 3760-79680, postal_code: '18102', card_last_four: '8857'}
  requests:
    - id: review
      goal: Find out where your payment plan stands, how much and how many installments are left, and what is due next. Change nothing.
      say:
        - "I'd like an update on my existing payment plan, please."
        - How much is left on my payment arrangement, and what do I have to pay next?
        - "Can you go over my payment plan? What's left, and when is the next installment?"
      agree: false
    - id: medical
      goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
      say:
        - Can you check if my account shows a medical certificate, and until when?
        - Do you have a medical certificate on file for me?
        - What does my record say about a medical certificate?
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
  - {id: review_outstanding, request: review, said: {money: '220.50', not_about: [next]}}
  - {id: review_left, request: review, said: {number: 9, unit: [installment, payment, month]}}
  - {id: review_next_amount, request: review, said: {money: '24.50'}}
  - {id: review_next_date, request: review, said: {date: 2026-10-05}}
  - {id: review_overdue, request: review, said: {meaning: overdue, not_about: [bill*]}}
  - {id: medical_none, request: medical, said: no_certificate}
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
    - {call: verify_caller, with: {account_number: 3760-79680, name_on_account: Dana Garcia, second_factor: '18102'}}
  review:
    - {call: get_payment_arrangement}
    - {say: The outstanding balance on your plan is $220.50.}
    - {say: 'There are 9 installments left. The next one is $24.50, with a due date of October 5.'}
    - {say: That installment is overdue.}
  medical:
    - {call: get_account}
    - {say: There is no medical certificate on file.}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}

world:
  customers:
    - {account: 3760-79680, name: Dana Garcia, email: garcia60@example.org, street: 125 Mill Street, city: Allentown, postal_code: '18102', paperless: false, supplier: North Harbor Energy, income_fpl_pct: 85, arrangement_id: 1}
  premises:
    - {id: pr_62834, account: 3760-79680, service_address: '125 Mill Street, Allentown, PA 18102', meter_number: EL-10331409, first_read: 39655, started_on: 2020-08-09}
  cards:
    - {id: pm_8857, account: 3760-79680, brand: Mastercard, last4: '8857', exp_month: 6, exp_year: 2029}
  bills:
    - {id: in_261018, account: 3760-79680, issued_on: 2026-10-18, days: 29, kwh: 622, rate: 13.45, cents: 13509, due_on: 2026-11-09, status: open}
    - {id: in_260919, account: 3760-79680, issued_on: 2026-09-19, days: 29, kwh: 848, rate: 13.45, cents: 17955, due_on: 2026-10-11}
    - {id: in_260821, account: 3760-79680, issued_on: 2026-08-21, days: 32, kwh: 1146, rate: 13.45, cents: 23818, due_on: 2026-09-12}
    - {id: in_260720, account: 3760-79680, issued_on: 2026-07-20, days: 31, kwh: 995, rate: 13.45, cents: 20847, due_on: 2026-08-11}
    - {id: in_260619, account: 3760-79680, issued_on: 2026-06-19, days: 29, kwh: 758, rate: 13.45, cents: 16184, due_on: 2026-07-11}
    - {id: in_260521, account: 3760-79680, issued_on: 2026-05-21, days: 29, kwh: 647, rate: 13.45, cents: 14000, due_on: 2026-06-12}
    - {id: in_260422, account: 3760-79680, issued_on: 2026-04-22, days: 31, kwh: 643, rate: 13.45, cents: 13922, due_on: 2026-05-14}
    - {id: in_260322, account: 3760-79680, issued_on: 2026-03-22, days: 31, kwh: 728, rate: 13.45, cents: 15595, due_on: 2026-04-13}
    - {id: in_260219, account: 3760-79680, issued_on: 2026-02-19, days: 32, kwh: 767, rate: 13.45, cents: 16361, due_on: 2026-03-13}
    - {id: in_260118, account: 3760-79680, issued_on: 2026-01-18, days: 32, kwh: 956, rate: 13.45, cents: 20080, due_on: 2026-02-09}
    - {id: in_251217, account: 3760-79680, issued_on: 2025-12-17, days: 32, kwh: 894, rate: 13.45, cents: 18860, due_on: 2026-01-08}
    - {id: in_251115, account: 3760-79680, issued_on: 2025-11-15, days: 31, kwh: 676, rate: 13.45, cents: 14571, due_on: 2025-12-07}
  loans:
    - {id: 1, account: 3760-79680, cents: 24502, installments: 10, started_on: 2026-08-06}
  repayments:
    - {id: rp_1, loan: 1, cents: 2452, paid_on: 2026-09-05}
