# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A payment shrinks the plan that follows it.
domain: energy
today: 2026-11-15
persona: everyday
tags: [pay, plan, paperless_off]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Taylor Miller, account_number: 5109-66247, postal_code: '17042', card_last_four: '7329'}
  requests:
    - id: pay
      goal: Pay your oldest unpaid bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - Can I pay my oldest unpaid bill in full? Use the card ending in {card_last_four}.
        - "I'd like to pay my oldest unpaid bill with my card ending in {card_last_four}."
        - Please put my oldest unpaid bill on my card ending in {card_last_four}.
      facts: {which_bill: my oldest unpaid bill}
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "Can I spread what's past due over {months} months?"
        - I need a payment arrangement, with {months} monthly installments.
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
      facts: {months: 60}
    - id: paper
      goal: Turn paperless billing off, so that bills come by mail.
      say:
        - "I'd like to turn off paperless billing."
        - Please take me off paperless. I want my bills mailed.
        - I keep missing the emails, so switch me back to paper bills.

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_7329}, read_back: [{money: '337.78'}, {digits: '7329'}]}}
  - {id: pay_amount, request: pay, said: {money: '337.78'}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_260906}, to: {status: paid, paid_with: pm_7329}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: plan_made, request: plan, all_of: [{inserted: {table: loans, with: {cents: 29313, installments: 60, status: active}}}, {updated: {table: customers, to: {arrangement_id: {min: 1}}}}]}
  - {id: plan_consent, request: plan, consent: {tool: create_payment_arrangement, read_back: [{money: '4.88'}]}}
  - {id: plan_monthly, request: plan, said: {money: '4.88'}}
  - {id: plan_first_due, request: plan, said: {date: 2026-12-15}}
  - {id: plan_confirmed, request: plan, said: enrolled}
  - {id: paper_made, request: paper, updated: {table: customers, to: {paperless: false}}}
  - {id: paper_confirmed, request: paper, said: {meaning: paper_bills, after_write: true}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 5109-66247, name_on_account: Taylor Miller, second_factor: '17042'}}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $337.78 to your card ending in 7329?'}
    - {call: make_payment, with: {bill_id: in_260906, payment_method_id: pm_7329, amount_cents: 33778}}
    - {say: Your payment went through.}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 60}}
    - {confirm: 'That is $4.88 a month for 60 months. Shall I set it up?'}
    - {call: create_payment_arrangement, with: {installments: 60}}
    - {say: Your payment plan is set up. The first installment is due on December 15.}
  paper:
    - {call: set_paperless_billing, with: {enabled: false}}
    - {say: "That's done. Your bills will come by mail."}

world:
  customers:
    - {account: 5109-66247, name: Taylor Miller, email: miller82@example.net, street: 509 Mill Street, city: Lebanon, postal_code: '17042', paperless: true, income_fpl_pct: 85}
  premises:
    - {id: pr_84357, account: 5109-66247, service_address: '509 Mill Street, Lebanon, PA 17042', meter_number: EL-65483687, first_read: 38731, started_on: 2021-10-16}
  cards:
    - {id: pm_7329, account: 5109-66247, brand: Mastercard, last4: '7329', exp_month: 2, exp_year: 2029}
  bills:
    - {id: in_261105, account: 5109-66247, issued_on: 2026-11-05, days: 30, kwh: 1208, rate: 11.87, cents: 23015, due_on: 2026-11-27, status: open}
    - {id: in_261006, account: 5109-66247, issued_on: 2026-10-06, days: 30, kwh: 1558, rate: 11.87, cents: 29313, due_on: 2026-10-28, status: open}
    - {id: in_260906, account: 5109-66247, issued_on: 2026-09-06, days: 29, kwh: 1806, rate: 11.87, cents: 33778, due_on: 2026-09-28, status: open}
    - {id: in_260808, account: 5109-66247, issued_on: 2026-08-08, days: 31, kwh: 1906, rate: 11.87, cents: 35578, due_on: 2026-08-30}
    - {id: in_260708, account: 5109-66247, issued_on: 2026-07-08, days: 31, kwh: 1571, rate: 11.87, cents: 29549, due_on: 2026-07-30}
    - {id: in_260607, account: 5109-66247, issued_on: 2026-06-07, days: 29, kwh: 1104, rate: 11.87, cents: 21142, due_on: 2026-06-29}
    - {id: in_260509, account: 5109-66247, issued_on: 2026-05-09, days: 30, kwh: 1196, rate: 11.87, cents: 22800, due_on: 2026-05-31}
    - {id: in_260409, account: 5109-66247, issued_on: 2026-04-09, days: 30, kwh: 1257, rate: 11.87, cents: 23897, due_on: 2026-05-01}
    - {id: in_260310, account: 5109-66247, issued_on: 2026-03-10, days: 32, kwh: 1402, rate: 11.87, cents: 26506, due_on: 2026-04-01}
    - {id: in_260206, account: 5109-66247, issued_on: 2026-02-06, days: 31, kwh: 1534, rate: 11.87, cents: 28883, due_on: 2026-02-28}
    - {id: in_260106, account: 5109-66247, issued_on: 2026-01-06, days: 32, kwh: 1522, rate: 11.87, cents: 28666, due_on: 2026-01-28}
    - {id: in_251205, account: 5109-66247, issued_on: 2025-12-05, days: 31, kwh: 1212, rate: 11.87, cents: 23086, due_on: 2025-12-27}
