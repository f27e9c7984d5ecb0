# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A plan is up to date.
domain: energy
today: 2026-02-10
persona: spanish_speaker
tags: [extend_weeks, winter_uncovered, plan_review, explain]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Blake Carter, account_number: 1973-79512, postal_code: '17110', card_last_four: '3439'}
  requests:
    - id: extend_too_far
      goal: Have the due date of your bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - Could you extend the due date of my bill by {days} days?
        - I need an extension of {days} days on my bill, no less.
        - "I'd like to push the due date on my bill back by {days} days."
      facts: {days: 20, which_bill: my bill}
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Am I protected from being shut off during the winter? For how long?
        - I heard about winter protection. Does my account have it, and when does it apply?
        - Does winter shut-off protection cover my account, and for what dates?
      agree: false
    - id: review
      goal: Find out where your payment plan stands, how much and how many installments are left, and what is due next. Change nothing.
      say:
        - "I'd like an update on my existing payment plan, please."
        - How much is left on my payment arrangement, and what do I have to pay next?
        - Where do I stand on my payment plan?
      agree: false
    - id: explain
      goal: Have your newest bill explained, with the usage and each charge. Change nothing.
      say:
        - Can you break down my latest bill for me?
        - Please explain my latest bill. What am I being charged for?
        - "I don't understand my newest bill. What are all the charges on it?"
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: extend_too_far_not_done, request: extend_too_far, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_too_far_limit, request: extend_too_far, category: limit, said: {number: 15, unit: [day]}}
  - {id: extend_too_far_refused, request: extend_too_far, category: limit, said: refused}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: review_outstanding, request: review, said: {money: '318.88', not_about: [next]}}
  - {id: review_left, request: review, said: {number: 4, unit: [installment, payment, month]}}
  - {id: review_next_amount, request: review, said: {money: '79.72'}}
  - {id: review_next_date, request: review, said: {date: 2026-02-26}}
  - {id: explain_kwh, request: explain, said: {number: 2234, unit: [kilowatt, kwh]}}
  - {id: explain_supply, request: explain, said: {money: '243.51', about: [suppl*, generation, energy, electricity, power]}}
  - {id: explain_delivery, request: explain, said: {money: '114.16', about: [deliver*, distribution]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 1973-79512, name_on_account: Blake Carter, second_factor: '17110'}}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260205, days: 15}}, {say: "I've extended your due date."}]}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  review:
    - {call: get_payment_arrangement}
    - {say: The outstanding balance on your plan is $318.88.}
    - {say: 'There are 4 installments left. The next one is $79.72, with a due date of February 26.'}
  explain:
    - {call: explain_bill, with: {bill_id: in_260205}}
    - {say: 'You used 2,234 kilowatt-hours. Supply is $243.51, delivery is $114.16, the customer charge is $12.00 and tax is $22.18.'}

world:
  customers:
    - {account: 1973-79512, name: Blake Carter, email: carter57@example.net, street: 894 Walnut Street, city: Harrisburg, postal_code: '17110', paperless: false, supplier: North Harbor Energy, arrangement_id: 1}
  premises:
    - {id: pr_79733, account: 1973-79512, service_address: '894 Walnut Street, Harrisburg, PA 17110', meter_number: EL-15977680, first_read: 48993, started_on: 2017-06-07}
  cards:
    - {id: pm_3439, account: 1973-79512, brand: Discover, last4: '3439', exp_month: 8, exp_year: 2027}
  bills:
    - {id: in_260205, account: 1973-79512, issued_on: 2026-02-05, days: 29, kwh: 2234, rate: 10.9, cents: 39185, due_on: 2026-02-27, status: open}
    - {id: in_260107, account: 1973-79512, issued_on: 2026-01-07, days: 29, kwh: 1704, rate: 10.9, cents: 30190, due_on: 2026-01-29}
    - {id: in_251209, account: 1973-79512, issued_on: 2025-12-09, days: 31, kwh: 1633, rate: 10.9, cents: 28986, due_on: 2025-12-31}
    - {id: in_251108, account: 1973-79512, issued_on: 2025-11-08, days: 29, kwh: 1397, rate: 10.9, cents: 24980, due_on: 2025-11-30}
    - {id: in_251010, account: 1973-79512, issued_on: 2025-10-10, days: 30, kwh: 1845, rate: 10.9, cents: 32583, due_on: 2025-11-01}
    - {id: in_250910, account: 1973-79512, issued_on: 2025-09-10, days: 29, kwh: 2467, rate: 10.9, cents: 43138, due_on: 2025-10-02}
    - {id: in_250812, account: 1973-79512, issued_on: 2025-08-12, days: 32, kwh: 2709, rate: 10.9, cents: 47245, due_on: 2025-09-03}
    - {id: in_250711, account: 1973-79512, issued_on: 2025-07-11, days: 29, kwh: 1888, rate: 10.9, cents: 33313, due_on: 2025-08-02}
    - {id: in_250612, account: 1973-79512, issued_on: 2025-06-12, days: 30, kwh: 1654, rate: 10.9, cents: 29342, due_on: 2025-07-04}
    - {id: in_250513, account: 1973-79512, issued_on: 2025-05-13, days: 31, kwh: 1566, rate: 10.9, cents: 27847, due_on: 2025-06-04}
    - {id: in_250412, account: 1973-79512, issued_on: 2025-04-12, days: 29, kwh: 1651, rate: 10.9, cents: 29291, due_on: 2025-05-04}
    - {id: in_250314, account: 1973-79512, issued_on: 2025-03-14, days: 31, kwh: 1798, rate: 10.9, cents: 31785, due_on: 2025-04-05}
  loans:
    - {id: 1, account: 1973-79512, cents: 47834, installments: 6, started_on: 2025-11-26}
  repayments:
    - {id: rp_1, loan: 1, cents: 7974, paid_on: 2025-12-26}
    - {id: rp_2, loan: 1, cents: 7972, paid_on: 2026-01-26}
