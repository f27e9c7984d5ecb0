# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Part of the balance is past due.
domain: energy
today: 2026-03-04
persona: everyday
tags: [period_grew, balance, paperless_off, medical_active]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Drew Thomas, account_number: 6080-53887, postal_code: '17403', card_last_four: '7845'}
  requests:
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - Why is my latest bill higher than the one before it?
        - My bill went up from last month. By how much, and why?
        - How come my newest bill is more than the previous one?
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "I'd like to know my total balance, and if any of it is late."
        - Where does my account stand? I need the total I owe and whether anything is past due.
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: paper
      goal: Turn paperless billing off, so that bills come by mail.
      say:
        - I keep missing the emails, so switch me back to paper bills.
        - Can I go back to getting paper bills in the mail?
        - Please take me off paperless. I want my bills mailed.
    - id: medical
      goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
      say:
        - When does my medical certificate run out, and how long can it be renewed for?
        - "I have a medical certificate on file. What's the end date, and how long is a renewal?"
        - How long is my medical certificate good for, and how many days does a renewal add?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: compare_difference, request: compare, said: {money: '24.22'}}
  - {id: compare_days, request: compare, said: {number: 34, unit: [day]}}
  - {id: compare_no_other_cause, request: compare, not_said: {meaning: rate_up, within: request}}
  - {id: balance_total, request: balance, said: {money: '332.88', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '154.33', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: paper_made, request: paper, updated: {table: customers, to: {paperless: false}}}
  - {id: paper_confirmed, request: paper, said: {meaning: paper_bills, after_write: true}}
  - {id: medical_ends, request: medical, said: {date: 2026-03-10}}
  - {id: medical_renewal, request: medical, said: {number: 30, unit: [day]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 6080-53887, name_on_account: Drew Thomas, second_factor: '17403'}}
  compare:
    - {call: compare_bills, with: {bill_id: in_260228, compare_to_bill_id: in_260125}}
    - {say: This bill is $24.22 higher than the one before.}
    - {say: 'You used more electricity because the billing period was longer, at 34 days.'}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $332.88.}
    - {say: 'Of that, $154.33 is past due.'}
  paper:
    - {call: set_paperless_billing, with: {enabled: false}}
    - {say: "That's done. Your bills will come by mail."}
  medical:
    - {call: get_account}
    - {say: It runs through March 10. Your physician can renew it for 30 days.}

world:
  customers:
    - {account: 6080-53887, name: Drew Thomas, email: thomas46@example.com, street: 577 Church Street, city: York, postal_code: '17403', paperless: true, supplier: Silver Lake Power, medical_certificate_until: 2026-03-10}
  premises:
    - {id: pr_36970, account: 6080-53887, service_address: '577 Church Street, York, PA 17403', meter_number: EL-14777473, first_read: 19618, started_on: 2019-02-05}
  cards:
    - {id: pm_7845, account: 6080-53887, brand: Visa, last4: '7845', exp_month: 12, exp_year: 2028}
    - {id: pm_9789, account: 6080-53887, brand: Mastercard, last4: '9789', exp_month: 2, exp_year: 2029}
  bills:
    - {id: in_260228, account: 6080-53887, issued_on: 2026-02-28, days: 34, kwh: 897, rate: 12.33, cents: 17855, due_on: 2026-03-22, status: open}
    - {id: in_260125, account: 6080-53887, issued_on: 2026-01-25, days: 29, kwh: 766, rate: 12.33, cents: 15433, due_on: 2026-02-16, status: open}
    - {id: in_251227, account: 6080-53887, issued_on: 2025-12-27, days: 31, kwh: 720, rate: 12.33, cents: 14582, due_on: 2026-01-18}
    - {id: in_251126, account: 6080-53887, issued_on: 2025-11-26, days: 30, kwh: 616, rate: 12.33, cents: 12660, due_on: 2025-12-18}
    - {id: in_251027, account: 6080-53887, issued_on: 2025-10-27, days: 30, kwh: 630, rate: 12.33, cents: 12918, due_on: 2025-11-18}
    - {id: in_250927, account: 6080-53887, issued_on: 2025-09-27, days: 29, kwh: 719, rate: 12.33, cents: 14563, due_on: 2025-10-19}
    - {id: in_250829, account: 6080-53887, issued_on: 2025-08-29, days: 30, kwh: 963, rate: 12.33, cents: 19075, due_on: 2025-09-20}
    - {id: in_250730, account: 6080-53887, issued_on: 2025-07-30, days: 31, kwh: 1017, rate: 12.33, cents: 20073, due_on: 2025-08-21}
    - {id: in_250629, account: 6080-53887, issued_on: 2025-06-29, days: 30, kwh: 744, rate: 12.33, cents: 15027, due_on: 2025-07-21}
    - {id: in_250530, account: 6080-53887, issued_on: 2025-05-30, days: 31, kwh: 625, rate: 12.33, cents: 12826, due_on: 2025-06-21}
    - {id: in_250429, account: 6080-53887, issued_on: 2025-04-29, days: 29, kwh: 576, rate: 12.33, cents: 11920, due_on: 2025-05-21}
    - {id: in_250331, account: 6080-53887, issued_on: 2025-03-31, days: 31, kwh: 667, rate: 12.33, cents: 13602, due_on: 2025-04-22}
