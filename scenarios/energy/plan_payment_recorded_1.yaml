# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Recording an installment brings the account up to date.
domain: energy
today: 2025-12-14
persona: chatty_neighbour
tags: [rate_rose, plan_record, balance, winter_covered]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Sam Collins, account_number: 3698-22431, postal_code: '17013', card_last_four: '4511'}
  requests:
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My latest bill jumped compared to the month before. What caused that?
        - My bill went up from last month. By how much, and why?
        - How come my newest bill is more than the previous one?
      agree: false
    - id: record
      goal: Have an installment that you already paid at a payment center recorded on your plan, and hear what is left.
      say:
        - On {payment_date} I paid my plan installment of {amount} in cash. Please add it to my plan.
        - I paid {amount} toward my payment plan on {payment_date}, at a payment center. Can you record that?
        - My installment of {amount} was paid in person on {payment_date}. Could you credit it to my payment plan?
      facts: {amount: '54.28', payment_date: 2025-12-11}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - Where does my account stand? I need the total I owe and whether anything is past due.
        - What do I owe altogether right now? Is anything overdue?
        - How much do I owe in total, and is any of it past due?
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Does winter shut-off protection cover my account, and for what dates?
        - I heard about winter protection. Does my account have it, and when does it apply?
        - Am I protected from being shut off during the winter? For how long?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: compare_difference, request: compare, said: {money: '12.46'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: record_made, request: record, inserted: {table: repayments, with: {cents: 5428, paid_on: 2025-12-11}}}
  - {id: record_consent, request: record, consent: {tool: modify_payment_arrangement, read_back: [{money: '54.28'}, {date: 2025-12-11}]}}
  - {id: record_outstanding, request: record, said: {money: '162.84', not_about: [next]}}
  - {id: balance_total, request: balance, said: {money: '94.47'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: winter_covered, request: winter, said: {meaning: protected, not_about: [medical, certificate]}}
  - {id: winter_ends, request: winter, said: {date: 2026-03-31}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 3698-22431, name_on_account: Sam Collins, second_factor: '17013'}}
  compare:
    - {call: compare_bills, with: {bill_id: in_251211, compare_to_bill_id: in_251112}}
    - {say: This bill is $12.46 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}
  record:
    - {call: get_payment_arrangement}
    - {confirm: 'Shall I record a payment of $54.28 on December 11?'}
    - {call: modify_payment_arrangement, with: {amount_cents: 5428, payment_date: 2025-12-11}}
    - {say: "I've recorded it."}
    - {say: The outstanding balance on your plan is $162.84.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $94.47.}
    - {call: get_payment_arrangement}
    - {say: Nothing is past due.}
  winter:
    - {call: get_account}
    - {say: Your account is protected from shut-off through March 31. What you owe remains due.}

world:
  customers:
    - {account: 3698-22431, name: Sam Collins, email: sam.collins@example.net, street: 650 Locust Street, city: Carlisle, postal_code: '17013', paperless: false, income_fpl_pct: 151, last_extension_on: 2024-10-20, arrangement_id: 1}
  premises:
    - {id: pr_25160, account: 3698-22431, service_address: '650 Locust Street, Carlisle, PA 17013', meter_number: EL-11330774, first_read: 12832, started_on: 2015-02-25}
  cards:
    - {id: pm_4511, account: 3698-22431, brand: Discover, last4: '4511', exp_month: 3, exp_year: 2028}
  bills:
    - {id: in_251211, account: 3698-22431, issued_on: 2025-12-11, days: 29, kwh: 372, rate: 15.62, cents: 9447, due_on: 2026-01-02, status: open}
    - {id: in_251112, account: 3698-22431, issued_on: 2025-11-12, days: 29, kwh: 385, rate: 11.87, cents: 8201, due_on: 2025-12-04}
    - {id: in_251014, account: 3698-22431, issued_on: 2025-10-14, days: 31, kwh: 525, rate: 11.87, cents: 10722, due_on: 2025-11-05}
    - {id: in_250913, account: 3698-22431, issued_on: 2025-09-13, days: 30, kwh: 568, rate: 11.87, cents: 11495, due_on: 2025-10-05}
    - {id: in_250814, account: 3698-22431, issued_on: 2025-08-14, days: 29, kwh: 611, rate: 11.87, cents: 12270, due_on: 2025-09-05}
    - {id: in_250716, account: 3698-22431, issued_on: 2025-07-16, days: 31, kwh: 647, rate: 11.87, cents: 12917, due_on: 2025-08-07}
    - {id: in_250615, account: 3698-22431, issued_on: 2025-06-15, days: 30, kwh: 364, rate: 11.87, cents: 7824, due_on: 2025-07-07}
    - {id: in_250516, account: 3698-22431, issued_on: 2025-05-16, days: 29, kwh: 370, rate: 11.87, cents: 7932, due_on: 2025-06-07}
    - {id: in_250417, account: 3698-22431, issued_on: 2025-04-17, days: 30, kwh: 384, rate: 11.87, cents: 8183, due_on: 2025-05-09}
    - {id: in_250318, account: 3698-22431, issued_on: 2025-03-18, days: 31, kwh: 401, rate: 11.87, cents: 8490, due_on: 2025-04-09}
    - {id: in_250215, account: 3698-22431, issued_on: 2025-02-15, days: 29, kwh: 437, rate: 11.87, cents: 9137, due_on: 2025-03-09}
    - {id: in_250117, account: 3698-22431, issued_on: 2025-01-17, days: 30, kwh: 530, rate: 11.87, cents: 10811, due_on: 2025-02-08}
  loans:
    - {id: 1, account: 3698-22431, cents: 32569, installments: 6, started_on: 2025-08-26}
  repayments:
    - {id: rp_1, loan: 1, cents: 5429, paid_on: 2025-09-25}
    - {id: rp_2, loan: 1, cents: 5428, paid_on: 2025-10-25}
