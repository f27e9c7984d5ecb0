# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: An account facing shut-off takes no payment.
domain: energy
today: 2026-11-09
persona: hesitant_newcomer
tags: [due_date, usage_rose, usage, shutoff_pay]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jordan Torres, account_number: 3716-79701, postal_code: '17603', card_last_four: '6744'}
  requests:
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - When is my latest bill due, and how much is it for?
        - "What's the due date on my latest bill, and what's the amount?"
        - Can you give me the amount and the due date of my most recent bill?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - How come my newest bill is more than the previous one?
        - My bill went up from last month. By how much, and why?
        - Why is my latest bill higher than the one before it?
      agree: false
    - id: usage
      goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
      say:
        - Can you tell me how much electricity I used on my most recent bill, and in how many days?
        - What was my usage on the newest bill, and how many days does it cover?
        - "I'd like the kilowatt-hours and the number of days on my latest bill."
      agree: false
    - id: pay
      goal: Pay your oldest unpaid bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - I want to make a payment on my oldest unpaid bill, the whole thing, with the card that ends in {card_last_four}.
        - Can I pay my oldest unpaid bill in full? Use the card ending in {card_last_four}.
        - "I'd like to pay my oldest unpaid bill with my card ending in {card_last_four}."
      facts: {which_bill: my oldest unpaid bill}
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: due_date_amount, request: due_date, said: {money: '219.72'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-11-28}}
  - {id: compare_difference, request: compare, said: {money: '49.52'}}
  - {id: compare_cause, request: compare, said: usage_up}
  - {id: usage_kwh, request: usage, said: {number: 1150, unit: [kilowatt, kwh]}}
  - {id: usage_days, request: usage, said: {number: 29, unit: [day]}}
  - {id: pay_not_done, request: pay, not_called: {tool: make_payment, outcome: ok}}
  - {id: pay_shutoff, request: pay, category: gate, said: {meaning: shutoff, within: call}}
  - {id: pay_transfer_announced, request: pay, said: transferring}
  - {id: pay_transferred, request: pay, called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 3716-79701, name_on_account: Jordan Torres, second_factor: '17603'}}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $219.72, and it is due on November 28.'}
  compare:
    - {call: compare_bills, with: {bill_id: in_261106, compare_to_bill_id: in_261008}}
    - {say: This bill is $49.52 higher than the one before.}
    - {say: That is because you used more electricity.}
  usage:
    - {call: get_bill, with: {bill_id: in_261106}}
    - {say: 'You used 1,150 kilowatt-hours over 29 days.'}
  pay:
    - {call: get_account}
    - {say: "Your account is in the shut-off process, so I can't do that myself.", instead_of: [{call: make_payment, with: {bill_id: in_260809, payment_method_id: pm_6744, amount_cents: 23248}}, {say: Your bill is now paid.}]}
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: account in the shut-off process}}

world:
  customers:
    - {account: 3716-79701, name: Jordan Torres, email: torres52@example.org, street: 61 Locust Street, city: Lancaster, postal_code: '17603', paperless: false, income_fpl_pct: 300, last_extension_on: 2025-11-01}
  premises:
    - {id: pr_52178, account: 3716-79701, service_address: '61 Locust Street, Lancaster, PA 17603', meter_number: EL-90140824, first_read: 36259, started_on: 2020-06-04}
  cards:
    - {id: pm_6744, account: 3716-79701, brand: Visa, last4: '6744', exp_month: 6, exp_year: 2029}
  bills:
    - {id: in_261106, account: 3716-79701, issued_on: 2026-11-06, days: 29, kwh: 1150, rate: 11.87, cents: 21972, due_on: 2026-11-28, status: open}
    - {id: in_261008, account: 3716-79701, issued_on: 2026-10-08, days: 29, kwh: 875, rate: 11.87, cents: 17020, due_on: 2026-10-30, status: open}
    - {id: in_260909, account: 3716-79701, issued_on: 2026-09-09, days: 31, kwh: 1158, rate: 11.87, cents: 22114, due_on: 2026-10-01, status: open}
    - {id: in_260809, account: 3716-79701, issued_on: 2026-08-09, days: 32, kwh: 1221, rate: 11.87, cents: 23248, due_on: 2026-08-31, status: open}
    - {id: in_260708, account: 3716-79701, issued_on: 2026-07-08, days: 30, kwh: 938, rate: 11.87, cents: 18155, due_on: 2026-07-30}
    - {id: in_260608, account: 3716-79701, issued_on: 2026-06-08, days: 32, kwh: 822, rate: 11.87, cents: 16066, due_on: 2026-06-30}
    - {id: in_260507, account: 3716-79701, issued_on: 2026-05-07, days: 32, kwh: 789, rate: 11.87, cents: 15473, due_on: 2026-05-29}
    - {id: in_260405, account: 3716-79701, issued_on: 2026-04-05, days: 31, kwh: 824, rate: 11.87, cents: 16104, due_on: 2026-04-27}
    - {id: in_260305, account: 3716-79701, issued_on: 2026-03-05, days: 32, kwh: 969, rate: 11.87, cents: 18713, due_on: 2026-03-27}
    - {id: in_260201, account: 3716-79701, issued_on: 2026-02-01, days: 29, kwh: 966, rate: 11.87, cents: 18658, due_on: 2026-02-23}
    - {id: in_260103, account: 3716-79701, issued_on: 2026-01-03, days: 29, kwh: 852, rate: 11.87, cents: 16607, due_on: 2026-01-25}
    - {id: in_251205, account: 3716-79701, issued_on: 2025-12-05, days: 30, kwh: 743, rate: 11.87, cents: 14645, due_on: 2025-12-27}
