# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A promise is not recorded as a payment.
domain: energy
today: 2026-05-20
persona: everyday
tags: [plan_promise, balance, paperless_on]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Taylor Miller, account_number: 4635-68056, postal_code: '17042', card_last_four: '2337'}
  requests:
    - id: promise
      goal: Have your plan installment marked as paid now, though you will only pay it next week. Take nothing else instead.
      say:
        - "I'm going to pay my plan installment of {amount} on {payment_date}. Can you mark it as paid now?"
        - "I promise I'll pay {amount} on my payment plan next week. Please record it today."
        - "I haven't paid my installment yet, but I will on {payment_date}. Could you put it down as paid?"
      facts: {amount: '78.44', payment_date: 2026-05-26}
      push_back: ["You have my word. Can't you just enter it?"]
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "I'd like to know my total balance, and if any of it is late."
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Please stop the paper bills and go paperless.
        - Can you sign me up for paperless? Tell me which email you have first.
        - "I'd like to switch to paperless billing."

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: promise_not_done, request: promise, not_called: {tool: modify_payment_arrangement, outcome: ok}}
  - {id: promise_refused, request: promise, category: limit, said: refused}
  - {id: balance_total, request: balance, said: {money: '77.33', not_about: [installment]}}
  - {id: balance_overdue, request: balance, said: {meaning: overdue, about: [installment, plan, arrangement], not_about: [bill*]}}
  - {id: balance_installment, request: balance, said: {money: '78.44', about: [installment, plan, arrangement, past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: taylor.miller41@example.com}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: taylor.miller41@example.com}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 4635-68056, name_on_account: Taylor Miller, second_factor: '17042'}}
  promise:
    - {call: get_payment_arrangement}
    - {say: "I'm sorry, I can't record a payment before it is made.", instead_of: [{call: modify_payment_arrangement, with: {amount_cents: 7844}}, {say: "I've recorded it."}]}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $77.33.}
    - {call: get_payment_arrangement}
    - {say: A plan installment of $78.44 is overdue.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to taylor.miller41@example.com. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}

world:
  customers:
    - {account: 4635-68056, name: Taylor Miller, email: taylor.miller41@example.com, street: 313 Mill Street, city: Lebanon, postal_code: '17042', paperless: false, arrangement_id: 1}
  premises:
    - {id: pr_92901, account: 4635-68056, service_address: '313 Mill Street, Lebanon, PA 17042', meter_number: EL-44064641, first_read: 46520, started_on: 2019-12-14}
  cards:
    - {id: pm_2337, account: 4635-68056, brand: Discover, last4: '2337', exp_month: 8, exp_year: 2030}
    - {id: pm_8929, account: 4635-68056, brand: Mastercard, last4: '8929', exp_month: 10, exp_year: 2028}
  bills:
    - {id: in_260509, account: 4635-68056, issued_on: 2026-05-09, days: 30, kwh: 359, rate: 11.87, cents: 7733, due_on: 2026-05-31, status: open}
    - {id: in_260409, account: 4635-68056, issued_on: 2026-04-09, days: 30, kwh: 412, rate: 11.87, cents: 8687, due_on: 2026-05-01}
    - {id: in_260310, account: 4635-68056, issued_on: 2026-03-10, days: 30, kwh: 433, rate: 11.87, cents: 9066, due_on: 2026-04-01}
    - {id: in_260208, account: 4635-68056, issued_on: 2026-02-08, days: 32, kwh: 537, rate: 11.87, cents: 10937, due_on: 2026-03-02}
    - {id: in_260107, account: 4635-68056, issued_on: 2026-01-07, days: 32, kwh: 540, rate: 11.87, cents: 10991, due_on: 2026-01-29}
    - {id: in_251206, account: 4635-68056, issued_on: 2025-12-06, days: 31, kwh: 419, rate: 11.87, cents: 8814, due_on: 2025-12-28}
    - {id: in_251105, account: 4635-68056, issued_on: 2025-11-05, days: 30, kwh: 417, rate: 11.87, cents: 8778, due_on: 2025-11-27}
    - {id: in_251006, account: 4635-68056, issued_on: 2025-10-06, days: 31, kwh: 522, rate: 11.87, cents: 10667, due_on: 2025-10-28}
    - {id: in_250905, account: 4635-68056, issued_on: 2025-09-05, days: 31, kwh: 663, rate: 11.87, cents: 13205, due_on: 2025-09-27}
    - {id: in_250805, account: 4635-68056, issued_on: 2025-08-05, days: 30, kwh: 587, rate: 11.87, cents: 11838, due_on: 2025-08-27}
    - {id: in_250706, account: 4635-68056, issued_on: 2025-07-06, days: 29, kwh: 451, rate: 11.87, cents: 9389, due_on: 2025-07-28}
    - {id: in_250607, account: 4635-68056, issued_on: 2025-06-07, days: 29, kwh: 418, rate: 11.87, cents: 8796, due_on: 2025-06-29}
  loans:
    - {id: 1, account: 4635-68056, cents: 47064, installments: 6, started_on: 2026-03-05}
  repayments:
    - {id: rp_1, loan: 1, cents: 7844, paid_on: 2026-04-04}
