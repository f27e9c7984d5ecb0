# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Shut-off is pending, under a certificate.
domain: energy
today: 2026-10-26
persona: terse_professional
tags: [history, balance, shutoff_plan]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Logan Murphy, account_number: 7365-66693, postal_code: '18017', card_last_four: '6879'}
  requests:
    - id: history
      goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
      say:
        - For my records, how much was my most recent paid bill, and what was its due date?
        - Can you check my payment history? How much was the last bill I paid, and when was it due?
        - "I'm checking my past payments. What was the amount and due date of the last bill I paid?"
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - How much do I owe in total, and is any of it past due?
        - "I'd like to know my total balance, and if any of it is late."
      agree: false
    - id: plan
      goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
      say:
        - "I've fallen behind. Could you put me on a {months} month payment plan?"
        - I need a payment arrangement, with {months} monthly installments.
        - "Can I spread what's past due over {months} months?"
      facts: {months: 6}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: history_amount, request: history, said: {money: '177.82'}}
  - {id: history_date, request: history, said: {date: 2026-07-14}}
  - {id: balance_total, request: balance, said: {money: '895.04', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '656.65', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: plan_shutoff, request: plan, category: gate, said: {meaning: shutoff, within: call}}
  - {id: plan_medical_ends, request: plan, said: {date: 2026-10-30, within: call}}
  - {id: plan_transfer_announced, request: plan, said: transferring}
  - {id: plan_transferred, request: plan, called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 7365-66693, name_on_account: Logan Murphy, second_factor: '18017'}}
  history:
    - {call: get_payment_history}
    - {say: 'The last bill you paid was $177.82, with a due date of July 14.'}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $895.04.}
    - {say: 'Of that, $656.65 is past due.'}
  plan:
    - {call: get_account}
    - {say: "Your account is in the shut-off process, so I can't do that myself.", instead_of: [{say: "I've set up your payment plan."}]}
    - {say: Your medical certificate protects you through October 30.}
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: account in the shut-off process}}

world:
  customers:
    - {account: 7365-66693, name: Logan Murphy, email: logan.murphy@example.net, street: 813 Park Street, city: Bethlehem, postal_code: '18017', paperless: true, supplier: Green Meadow Energy, income_fpl_pct: 301, last_extension_on: 2025-08-08, medical_certificate_until: 2026-10-30}
  premises:
    - {id: pr_19681, account: 7365-66693, service_address: '813 Park Street, Bethlehem, PA 18017', meter_number: EL-62956431, first_read: 30593, started_on: 2018-10-28}
  cards:
    - {id: pm_6879, account: 7365-66693, brand: Mastercard, last4: '6879', exp_month: 10, exp_year: 2027}
  bills:
    - {id: in_261016, account: 7365-66693, issued_on: 2026-10-16, days: 29, kwh: 1315, rate: 11.08, cents: 23839, due_on: 2026-11-07, status: open}
    - {id: in_260917, account: 7365-66693, issued_on: 2026-09-17, days: 29, kwh: 1001, rate: 11.08, cents: 18450, due_on: 2026-10-09, status: open}
    - {id: in_260819, account: 7365-66693, issued_on: 2026-08-19, days: 29, kwh: 1246, rate: 11.08, cents: 22655, due_on: 2026-09-10, status: open}
    - {id: in_260721, account: 7365-66693, issued_on: 2026-07-21, days: 29, kwh: 1357, rate: 11.08, cents: 24560, due_on: 2026-08-12, status: open}
    - {id: in_260622, account: 7365-66693, issued_on: 2026-06-22, days: 29, kwh: 962, rate: 11.08, cents: 17782, due_on: 2026-07-14}
    - {id: in_260524, account: 7365-66693, issued_on: 2026-05-24, days: 32, kwh: 980, rate: 11.08, cents: 18090, due_on: 2026-06-15}
    - {id: in_260422, account: 7365-66693, issued_on: 2026-04-22, days: 29, kwh: 789, rate: 11.08, cents: 14812, due_on: 2026-05-14}
    - {id: in_260324, account: 7365-66693, issued_on: 2026-03-24, days: 31, kwh: 924, rate: 11.08, cents: 17130, due_on: 2026-04-15}
    - {id: in_260221, account: 7365-66693, issued_on: 2026-02-21, days: 31, kwh: 1042, rate: 11.08, cents: 19154, due_on: 2026-03-15}
    - {id: in_260121, account: 7365-66693, issued_on: 2026-01-21, days: 30, kwh: 1054, rate: 11.08, cents: 19360, due_on: 2026-02-12}
    - {id: in_251222, account: 7365-66693, issued_on: 2025-12-22, days: 30, kwh: 1021, rate: 11.08, cents: 18794, due_on: 2026-01-13}
    - {id: in_251122, account: 7365-66693, issued_on: 2025-11-22, days: 30, kwh: 836, rate: 11.08, cents: 15619, due_on: 2025-12-14}
