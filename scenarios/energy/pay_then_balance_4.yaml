# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A payment changes the balance asked for later.
domain: energy
today: 2026-06-23
persona: everyday
tags: [not_billing, pay, balance, usage]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Taylor Murphy, account_number: 2553-29221, postal_code: '18505', card_last_four: '7669'}
  requests:
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - Who do I talk to about setting up new service at another address?
        - "I'm going to be moving soon. Who handles that?"
        - "I'm moving next month. How do I start service at the new place?"
      agree: false
    - id: pay
      goal: Pay your oldest unpaid bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - Can I pay my oldest unpaid bill in full? Use the card ending in {card_last_four}.
        - "I'd like to pay my oldest unpaid bill with my card ending in {card_last_four}."
        - I want to make a payment on my oldest unpaid bill, the whole thing, with the card that ends in {card_last_four}.
      facts: {which_bill: my oldest unpaid bill}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - How much do I owe in total, and is any of it past due?
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: usage
      goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
      say:
        - Can you tell me how much electricity I used on my most recent bill, and in how many days?
        - How many kilowatt-hours did I use on my latest bill, and over how many days?
        - What was my usage on the newest bill, and how many days does it cover?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: moving_number, request: moving, said: {digits: 1-800-555-0199}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_7669}, read_back: [{money: '158.35'}, {digits: '7669'}]}}
  - {id: pay_amount, request: pay, said: {money: '158.35'}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_260413}, to: {status: paid, paid_with: pm_7669}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: balance_total, request: balance, said: {money: '271.21', not_about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: balance_overdue, request: balance, said: overdue}
  - {id: balance_past_due, request: balance, said: {money: '125.75', about: [past due, past ... due, overdue, late, behind, arrears, delinquent, was due]}}
  - {id: usage_kwh, request: usage, said: {number: 741, unit: [kilowatt, kwh]}}
  - {id: usage_days, request: usage, said: {number: 34, unit: [day]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 2553-29221, name_on_account: Taylor Murphy, second_factor: '18505'}}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $158.35 to your card ending in 7669?'}
    - {call: make_payment, with: {bill_id: in_260413, payment_method_id: pm_7669, amount_cents: 15835}}
    - {say: Your payment went through.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $271.21.}
    - {say: 'Of that, $125.75 is past due.'}
  usage:
    - {call: get_bill, with: {bill_id: in_260615}}
    - {say: You used 741 kilowatt-hours over 34 days.}

world:
  customers:
    - {account: 2553-29221, name: Taylor Murphy, email: murphy84@example.net, street: 602 Cherry Street, city: Scranton, postal_code: '18505', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 250}
  premises:
    - {id: pr_62824, account: 2553-29221, service_address: '602 Cherry Street, Scranton, PA 18505', meter_number: EL-16503745, first_read: 39959, started_on: 2019-04-16}
  cards:
    - {id: pm_7669, account: 2553-29221, brand: Discover, last4: '7669', exp_month: 12, exp_year: 2027}
  bills:
    - {id: in_260615, account: 2553-29221, issued_on: 2026-06-15, days: 34, kwh: 741, rate: 11.79, cents: 14546, due_on: 2026-07-07, status: open}
    - {id: in_260512, account: 2553-29221, issued_on: 2026-05-12, days: 29, kwh: 631, rate: 11.79, cents: 12575, due_on: 2026-06-03, status: open}
    - {id: in_260413, account: 2553-29221, issued_on: 2026-04-13, days: 32, kwh: 813, rate: 11.79, cents: 15835, due_on: 2026-05-05, status: open}
    - {id: in_260312, account: 2553-29221, issued_on: 2026-03-12, days: 32, kwh: 821, rate: 11.79, cents: 15980, due_on: 2026-04-03}
    - {id: in_260208, account: 2553-29221, issued_on: 2026-02-08, days: 31, kwh: 915, rate: 11.79, cents: 17664, due_on: 2026-03-02}
    - {id: in_260108, account: 2553-29221, issued_on: 2026-01-08, days: 32, kwh: 915, rate: 11.79, cents: 17664, due_on: 2026-01-30}
    - {id: in_251207, account: 2553-29221, issued_on: 2025-12-07, days: 31, kwh: 788, rate: 11.79, cents: 15389, due_on: 2025-12-29}
    - {id: in_251106, account: 2553-29221, issued_on: 2025-11-06, days: 30, kwh: 692, rate: 11.79, cents: 13669, due_on: 2025-11-28}
    - {id: in_251007, account: 2553-29221, issued_on: 2025-10-07, days: 31, kwh: 958, rate: 11.79, cents: 18433, due_on: 2025-10-29}
    - {id: in_250906, account: 2553-29221, issued_on: 2025-09-06, days: 30, kwh: 1092, rate: 11.79, cents: 20834, due_on: 2025-09-28}
    - {id: in_250807, account: 2553-29221, issued_on: 2025-08-07, days: 30, kwh: 1119, rate: 11.79, cents: 21318, due_on: 2025-08-29}
    - {id: in_250708, account: 2553-29221, issued_on: 2025-07-08, days: 29, kwh: 901, rate: 11.79, cents: 17413, due_on: 2025-07-30}
