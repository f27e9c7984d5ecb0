# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The bill rose while usage fell.
domain: energy
today: 2026-03-04
persona: everyday
tags: [winter_uncovered, rate_rose, history, supplier]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Pat Jackson, account_number: 4411-99589, postal_code: '17603', card_last_four: '9895'}
  requests:
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
        - Am I protected from being shut off during the winter? For how long?
        - Does winter shut-off protection cover my account, and for what dates?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
        - Why is my latest bill higher than the one before it?
      agree: false
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - What was the last bill I paid? I need the amount and its due date.
        - Can you check my payment history? How much was the last bill I paid, and when was it due?
        - For my records, how much was my most recent paid bill, and what was its due date?
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - I forget who I have as my energy supplier. Who is it?
        - Which supplier is listed on my account?
        - Who is my electricity supplier?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: compare_difference, request: compare, said: {money: '6.25'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: history_amount, request: history, said: {money: '62.94'}}
  - {id: history_date, request: history, said: {date: 2026-02-12}}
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
    - {call: verify_caller, with: {account_number: 4411-99589, name_on_account: Pat Jackson, second_factor: '17603'}}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  compare:
    - {call: compare_bills, with: {bill_id: in_260220, compare_to_bill_id: in_260121}}
    - {say: This bill is $6.25 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $62.94, with a due date of February 12.'}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}

world:
  customers:
    - {account: 4411-99589, name: Pat Jackson, email: pat.jackson46@example.com, street: 219 Locust Street, city: Lancaster, postal_code: '17603', paperless: true, income_fpl_pct: 300}
  premises:
    - {id: pr_37952, account: 4411-99589, service_address: '219 Locust Street, Lancaster, PA 17603', meter_number: EL-34148293, first_read: 12379, started_on: 2022-09-13}
  cards:
    - {id: pm_9895, account: 4411-99589, brand: Discover, last4: '9895', exp_month: 12, exp_year: 2029}
  bills:
    - {id: in_260220, account: 4411-99589, issued_on: 2026-02-20, days: 30, kwh: 261, rate: 15.3, cents: 6919, due_on: 2026-03-14, status: open}
    - {id: in_260121, account: 4411-99589, issued_on: 2026-01-21, days: 30, kwh: 279, rate: 11.87, cents: 6294, due_on: 2026-02-12}
    - {id: in_251222, account: 4411-99589, issued_on: 2025-12-22, days: 29, kwh: 235, rate: 11.87, cents: 5501, due_on: 2026-01-13}
    - {id: in_251123, account: 4411-99589, issued_on: 2025-11-23, days: 29, kwh: 203, rate: 11.87, cents: 4926, due_on: 2025-12-15}
    - {id: in_251025, account: 4411-99589, issued_on: 2025-10-25, days: 29, kwh: 206, rate: 11.87, cents: 4980, due_on: 2025-11-16}
    - {id: in_250926, account: 4411-99589, issued_on: 2025-09-26, days: 31, kwh: 258, rate: 11.87, cents: 5915, due_on: 2025-10-18}
    - {id: in_250826, account: 4411-99589, issued_on: 2025-08-26, days: 29, kwh: 289, rate: 11.87, cents: 6473, due_on: 2025-09-17}
    - {id: in_250728, account: 4411-99589, issued_on: 2025-07-28, days: 32, kwh: 361, rate: 11.87, cents: 7770, due_on: 2025-08-19}
    - {id: in_250626, account: 4411-99589, issued_on: 2025-06-26, days: 32, kwh: 264, rate: 11.87, cents: 6024, due_on: 2025-07-18}
    - {id: in_250525, account: 4411-99589, issued_on: 2025-05-25, days: 30, kwh: 220, rate: 11.87, cents: 5231, due_on: 2025-06-16}
    - {id: in_250425, account: 4411-99589, issued_on: 2025-04-25, days: 29, kwh: 183, rate: 11.87, cents: 4565, due_on: 2025-05-17}
    - {id: in_250327, account: 4411-99589, issued_on: 2025-03-27, days: 32, kwh: 231, rate: 11.87, cents: 5429, due_on: 2025-04-18}
