# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: Part of the balance is past due.
domain: energy
today: 2026-03-15
persona: angry_customer
tags: [winter_covered, balance, not_billing, supplier]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Pat Foster, account_number: 9089-38071, postal_code: '17110', card_last_four: '8019'}
  requests:
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - I heard about winter protection. Does my account have it, and when does it apply?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
        - Does winter shut-off protection cover my account, and for what dates?
      agree: false
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - What do I owe altogether right now? Is anything overdue?
        - How much do I owe in total, and is any of it past due?
        - "I'd like to know my total balance, and if any of it is late."
      agree: false
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - "I'm moving next month. How do I start service at the new place?"
        - "I'm going to be moving soon. Who handles that?"
        - Who do I talk to about setting up new service at another address?
      agree: false
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Which supplier is listed on my account?
        - Who is my electricity supplier?
        - I forget who I have as my energy supplier. Who is it?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: winter_covered, request: winter, said: {meaning: protected, not_about: [medical, certificate]}}
  - {id: winter_ends, request: winter, said: {date: 2026-03-31}}
  - {id: balance_total, request: balance, said: {money: '313.94', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '198.77', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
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
    - {call: verify_caller, with: {account_number: 9089-38071, name_on_account: Pat Foster, second_factor: '17110'}}
  winter:
    - {call: get_account}
    - {say: Your account is protected from shut-off through March 31. What you owe remains due.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $313.94.}
    - {say: 'Of that, $198.77 is past due.'}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}

world:
  customers:
    - {account: 9089-38071, name: Pat Foster, email: foster36@example.org, street: 455 Church Street, city: Harrisburg, postal_code: '17110', paperless: false, income_fpl_pct: 151, last_extension_on: 2025-02-11}
  premises:
    - {id: pr_72309, account: 9089-38071, service_address: '455 Church Street, Harrisburg, PA 17110', meter_number: EL-37025144, first_read: 14677, started_on: 2020-01-14}
  cards:
    - {id: pm_8019, account: 9089-38071, brand: Mastercard, last4: '8019', exp_month: 12, exp_year: 2030}
  bills:
    - {id: in_260306, account: 9089-38071, issued_on: 2026-03-06, days: 29, kwh: 466, rate: 15.63, cents: 11517, due_on: 2026-03-28, status: open}
    - {id: in_260205, account: 9089-38071, issued_on: 2026-02-05, days: 29, kwh: 499, rate: 11.87, cents: 10253, due_on: 2026-02-27, status: open}
    - {id: in_260107, account: 9089-38071, issued_on: 2026-01-07, days: 31, kwh: 464, rate: 11.87, cents: 9624, due_on: 2026-01-29, status: open}
    - {id: in_251207, account: 9089-38071, issued_on: 2025-12-07, days: 32, kwh: 374, rate: 11.87, cents: 8003, due_on: 2025-12-29}
    - {id: in_251105, account: 9089-38071, issued_on: 2025-11-05, days: 30, kwh: 372, rate: 11.87, cents: 7968, due_on: 2025-11-27}
    - {id: in_251006, account: 9089-38071, issued_on: 2025-10-06, days: 32, kwh: 516, rate: 11.87, cents: 10560, due_on: 2025-10-28}
    - {id: in_250904, account: 9089-38071, issued_on: 2025-09-04, days: 32, kwh: 643, rate: 11.87, cents: 12845, due_on: 2025-09-26}
    - {id: in_250803, account: 9089-38071, issued_on: 2025-08-03, days: 32, kwh: 644, rate: 11.87, cents: 12863, due_on: 2025-08-25}
    - {id: in_250702, account: 9089-38071, issued_on: 2025-07-02, days: 32, kwh: 470, rate: 11.87, cents: 9732, due_on: 2025-07-24}
    - {id: in_250531, account: 9089-38071, issued_on: 2025-05-31, days: 30, kwh: 389, rate: 11.87, cents: 8273, due_on: 2025-06-22}
    - {id: in_250501, account: 9089-38071, issued_on: 2025-05-01, days: 32, kwh: 356, rate: 11.87, cents: 7680, due_on: 2025-05-23}
    - {id: in_250330, account: 9089-38071, issued_on: 2025-03-30, days: 29, kwh: 386, rate: 11.87, cents: 8219, due_on: 2025-04-21}
