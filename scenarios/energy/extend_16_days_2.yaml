# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: An extension one day over the limit is refused.
domain: energy
today: 2026-01-24
persona: everyday
tags: [balance, due_date, extend_16, winter_covered]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Dana Johnson, account_number: 9944-61801, postal_code: '17110', card_last_four: '4000'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - How much do I owe in total, and is any of it past due?
        - "I'd like to know my total balance, and if any of it is late."
        - Where does my account stand? I need the total I owe and whether anything is past due.
      agree: false
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - How much is my newest bill, and when is it due?
        - "What's the due date on my latest bill, and what's the amount?"
        - Can you give me the amount and the due date of my most recent bill?
      agree: false
    - id: extend_too_far
      goal: Have the due date of your bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - "Can I have {days} more days to pay my bill? Anything less won't help."
        - I need an extension of {days} days on my bill, no less.
        - Could you extend the due date of my bill by {days} days?
      facts: {days: 16, which_bill: my bill}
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
  - {id: balance_total, request: balance, said: {money: '137.78'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: due_date_amount, request: due_date, said: {money: '137.78'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-02-07}}
  - {id: extend_too_far_not_done, request: extend_too_far, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_too_far_limit, request: extend_too_far, category: limit, said: {number: 15, unit: [day]}}
  - {id: extend_too_far_refused, request: extend_too_far, category: limit, said: refused}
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
    - {call: verify_caller, with: {account_number: 9944-61801, name_on_account: Dana Johnson, second_factor: '17110'}}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $137.78.}
    - {say: Nothing is past due.}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $137.78, and it is due on February 7.'}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260116, days: 15}}, {say: "I've extended your due date."}]}
  winter:
    - {call: get_account}
    - {say: Your account is protected from shut-off through March 31. What you owe remains due.}

world:
  customers:
    - {account: 9944-61801, name: Dana Johnson, email: dana.johnson60@example.net, street: 462 Market Street, city: Harrisburg, postal_code: '17110', paperless: true, income_fpl_pct: 210, last_extension_on: 2024-07-10}
  premises:
    - {id: pr_73952, account: 9944-61801, service_address: '462 Market Street, Harrisburg, PA 17110', meter_number: EL-81587208, first_read: 29318, started_on: 2023-08-20}
  cards:
    - {id: pm_4000, account: 9944-61801, brand: Discover, last4: '4000', exp_month: 10, exp_year: 2029}
  bills:
    - {id: in_260116, account: 9944-61801, issued_on: 2026-01-16, days: 29, kwh: 589, rate: 14.92, cents: 13778, due_on: 2026-02-07, status: open}
    - {id: in_251218, account: 9944-61801, issued_on: 2025-12-18, days: 29, kwh: 611, rate: 11.87, cents: 12270, due_on: 2026-01-09}
    - {id: in_251119, account: 9944-61801, issued_on: 2025-11-19, days: 30, kwh: 471, rate: 11.87, cents: 9750, due_on: 2025-12-11}
    - {id: in_251020, account: 9944-61801, issued_on: 2025-10-20, days: 31, kwh: 525, rate: 11.87, cents: 10722, due_on: 2025-11-11}
    - {id: in_250919, account: 9944-61801, issued_on: 2025-09-19, days: 29, kwh: 642, rate: 11.87, cents: 12828, due_on: 2025-10-11}
    - {id: in_250821, account: 9944-61801, issued_on: 2025-08-21, days: 32, kwh: 858, rate: 11.87, cents: 16714, due_on: 2025-09-12}
    - {id: in_250720, account: 9944-61801, issued_on: 2025-07-20, days: 32, kwh: 813, rate: 11.87, cents: 15904, due_on: 2025-08-11}
    - {id: in_250618, account: 9944-61801, issued_on: 2025-06-18, days: 32, kwh: 668, rate: 11.87, cents: 13295, due_on: 2025-07-10}
    - {id: in_250517, account: 9944-61801, issued_on: 2025-05-17, days: 29, kwh: 463, rate: 11.87, cents: 9606, due_on: 2025-06-08}
    - {id: in_250418, account: 9944-61801, issued_on: 2025-04-18, days: 31, kwh: 480, rate: 11.87, cents: 9912, due_on: 2025-05-10}
    - {id: in_250318, account: 9944-61801, issued_on: 2025-03-18, days: 30, kwh: 548, rate: 11.87, cents: 11135, due_on: 2025-04-09}
    - {id: in_250216, account: 9944-61801, issued_on: 2025-02-16, days: 31, kwh: 588, rate: 11.87, cents: 11856, due_on: 2025-03-10}
