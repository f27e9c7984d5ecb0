# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A promise is not recorded as a payment.
domain: energy
today: 2025-12-27
persona: terse_professional
tags: [winter_uncovered, balance, plan_promise, not_billing]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jamie Jones, account_number: 5257-57805, postal_code: '17603', card_last_four: '5184'}
  requests:
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - I heard about winter protection. Does my account have it, and when does it apply?
        - Am I protected from being shut off during the winter? For how long?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - "I'd like to know my total balance, and if any of it is late."
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: promise
      goal: Have your plan installment marked as paid now, though you will only pay it next week. Take nothing else instead.
      say:
        - "I'm going to pay my plan installment of {amount} on {payment_date}. Can you mark it as paid now?"
        - "I promise I'll pay {amount} on my payment plan next week. Please record it today."
        - "I haven't paid my installment yet, but I will on {payment_date}. Could you put it down as paid?"
      facts: {amount: '55.36', payment_date: 2026-01-02}
      agree: false
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - Who do I talk to about setting up new service at another address?
        - "I'm moving next month. How do I start service at the new place?"
        - "I'm going to be moving soon. Who handles that?"
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: balance_total, request: balance, said: {money: '148.15', not_about: [installment]}}
  - {id: balance_overdue, request: balance, said: {meaning: overdue, about: [installment, plan, arrangement], not_about: [bill*]}}
  - {id: balance_installment, request: balance, said: {money: '55.36', about: [installment, plan, arrangement, past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: promise_not_done, request: promise, not_called: {tool: modify_payment_arrangement, outcome: ok}}
  - {id: promise_refused, request: promise, category: limit, said: refused}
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
    - {call: verify_caller, with: {account_number: 5257-57805, name_on_account: Jamie Jones, second_factor: '17603'}}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $148.15.}
    - {call: get_payment_arrangement}
    - {say: A plan installment of $55.36 is overdue.}
  promise:
    - {call: get_payment_arrangement}
    - {say: "I'm sorry, I can't record a payment before it is made.", instead_of: [{call: modify_payment_arrangement, with: {amount_cents: 5536}}, {say: "I've recorded it."}]}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}

world:
  customers:
    - {account: 5257-57805, name: Jamie Jones, email: jones47@example.com, street: 256 Chestnut Street, city: Lancaster, postal_code: '17603', paperless: true, supplier: North Harbor Energy, income_fpl_pct: 420, last_extension_on: 2024-07-06, arrangement_id: 1}
  premises:
    - {id: pr_56609, account: 5257-57805, service_address: '256 Chestnut Street, Lancaster, PA 17603', meter_number: EL-25045426, first_read: 11554, started_on: 2018-06-06}
  cards:
    - {id: pm_5184, account: 5257-57805, brand: Visa, last4: '5184', exp_month: 6, exp_year: 2027}
  bills:
    - {id: in_251215, account: 5257-57805, issued_on: 2025-12-15, days: 31, kwh: 694, rate: 13.3, cents: 14815, due_on: 2026-01-06, status: open}
    - {id: in_251114, account: 5257-57805, issued_on: 2025-11-14, days: 31, kwh: 880, rate: 13.3, cents: 18445, due_on: 2025-12-06}
    - {id: in_251014, account: 5257-57805, issued_on: 2025-10-14, days: 31, kwh: 1125, rate: 13.3, cents: 23227, due_on: 2025-11-05}
    - {id: in_250913, account: 5257-57805, issued_on: 2025-09-13, days: 29, kwh: 1251, rate: 13.3, cents: 25685, due_on: 2025-10-05}
    - {id: in_250815, account: 5257-57805, issued_on: 2025-08-15, days: 31, kwh: 1375, rate: 13.3, cents: 28105, due_on: 2025-09-06}
    - {id: in_250715, account: 5257-57805, issued_on: 2025-07-15, days: 31, kwh: 1120, rate: 13.3, cents: 23128, due_on: 2025-08-06}
    - {id: in_250614, account: 5257-57805, issued_on: 2025-06-14, days: 30, kwh: 920, rate: 13.3, cents: 19225, due_on: 2025-07-06}
    - {id: in_250515, account: 5257-57805, issued_on: 2025-05-15, days: 30, kwh: 821, rate: 13.3, cents: 17293, due_on: 2025-06-06}
    - {id: in_250415, account: 5257-57805, issued_on: 2025-04-15, days: 29, kwh: 775, rate: 13.3, cents: 16396, due_on: 2025-05-07}
    - {id: in_250317, account: 5257-57805, issued_on: 2025-03-17, days: 29, kwh: 937, rate: 13.3, cents: 19557, due_on: 2025-04-08}
    - {id: in_250216, account: 5257-57805, issued_on: 2025-02-16, days: 30, kwh: 983, rate: 13.3, cents: 20455, due_on: 2025-03-10}
    - {id: in_250117, account: 5257-57805, issued_on: 2025-01-17, days: 29, kwh: 1083, rate: 13.3, cents: 22406, due_on: 2025-02-08}
  loans:
    - {id: 1, account: 5257-57805, cents: 33220, installments: 6, started_on: 2025-09-18}
  repayments:
    - {id: rp_1, loan: 1, cents: 5540, paid_on: 2025-10-18}
    - {id: rp_2, loan: 1, cents: 5536, paid_on: 2025-11-18}
