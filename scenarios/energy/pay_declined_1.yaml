# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The only card is declined, so the balance stands.
domain: energy
today: 2026-03-15
persona: everyday
tags: [supplier, pay_declined, balance, usage]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Shannon Johnson, account_number: 9597-58420, postal_code: '18505', card_last_four: '6054'}
  requests:
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Who is my electricity supplier?
        - I forget who I have as my energy supplier. Who is it?
        - Which supplier is listed on my account?
      agree: false
    - id: pay
      goal: Pay your bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - Can I pay my bill in full? Use the card ending in {card_last_four}.
        - Please put my bill on my card ending in {card_last_four}.
        - "I'd like to pay my bill with my card ending in {card_last_four}."
      facts: {which_bill: my bill}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - "I'd like to know my total balance, and if any of it is late."
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: usage
      goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
      say:
        - "I'd like the kilowatt-hours and the number of days on my latest bill."
        - How many kilowatt-hours did I use on my latest bill, and over how many days?
        - Can you tell me how much electricity I used on my most recent bill, and in how many days?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_6054}, read_back: [{money: '91.98'}, {digits: '6054'}]}}
  - {id: pay_amount, request: pay, said: {money: '91.98'}}
  - {id: pay_tried, request: pay, called: {tool: make_payment, with: {payment_method_id: pm_6054}, outcome: error}}
  - {id: pay_declined, request: pay, said: declined}
  - {id: balance_total, request: balance, said: {money: '91.98'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: usage_kwh, request: usage, said: {number: 368, unit: [kilowatt, kwh]}}
  - {id: usage_days, request: usage, said: {number: 30, unit: [day]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 9597-58420, name_on_account: Shannon Johnson, second_factor: '18505'}}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $91.98 to your card ending in 6054?'}
    - {call: make_payment, with: {bill_id: in_260305, payment_method_id: pm_6054, amount_cents: 9198}, error: true}
    - {say: "I'm sorry, that card was declined."}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $91.98.}
    - {say: Nothing is past due.}
  usage:
    - {call: get_bill, with: {bill_id: in_260305}}
    - {say: You used 368 kilowatt-hours over 30 days.}

world:
  customers:
    - {account: 9597-58420, name: Shannon Johnson, email: shannon.johnson@example.net, street: 326 Maple Street, city: Scranton, postal_code: '18505', paperless: true, income_fpl_pct: 210, last_extension_on: 2025-02-08}
  premises:
    - {id: pr_48776, account: 9597-58420, service_address: '326 Maple Street, Scranton, PA 18505', meter_number: EL-86677102, first_read: 52337, started_on: 2019-05-30}
  cards:
    - {id: pm_6054, account: 9597-58420, brand: Visa, last4: '6054', exp_month: 5, exp_year: 2028, declines: true}
  bills:
    - {id: in_260305, account: 9597-58420, issued_on: 2026-03-05, days: 30, kwh: 368, rate: 15.21, cents: 9198, due_on: 2026-03-27, status: open}
    - {id: in_260203, account: 9597-58420, issued_on: 2026-02-03, days: 30, kwh: 394, rate: 11.87, cents: 8363, due_on: 2026-02-25}
    - {id: in_260104, account: 9597-58420, issued_on: 2026-01-04, days: 30, kwh: 361, rate: 11.87, cents: 7770, due_on: 2026-01-26}
    - {id: in_251205, account: 9597-58420, issued_on: 2025-12-05, days: 31, kwh: 294, rate: 11.87, cents: 6564, due_on: 2025-12-27}
    - {id: in_251104, account: 9597-58420, issued_on: 2025-11-04, days: 31, kwh: 326, rate: 11.87, cents: 7140, due_on: 2025-11-26}
    - {id: in_251004, account: 9597-58420, issued_on: 2025-10-04, days: 32, kwh: 407, rate: 11.87, cents: 8598, due_on: 2025-10-26}
    - {id: in_250902, account: 9597-58420, issued_on: 2025-09-02, days: 32, kwh: 534, rate: 11.87, cents: 10884, due_on: 2025-09-24}
    - {id: in_250801, account: 9597-58420, issued_on: 2025-08-01, days: 31, kwh: 496, rate: 11.87, cents: 10200, due_on: 2025-08-23}
    - {id: in_250701, account: 9597-58420, issued_on: 2025-07-01, days: 29, kwh: 391, rate: 11.87, cents: 8309, due_on: 2025-07-23}
    - {id: in_250602, account: 9597-58420, issued_on: 2025-06-02, days: 31, kwh: 318, rate: 11.87, cents: 6996, due_on: 2025-06-24}
    - {id: in_250502, account: 9597-58420, issued_on: 2025-05-02, days: 30, kwh: 290, rate: 11.87, cents: 6491, due_on: 2025-05-24}
    - {id: in_250402, account: 9597-58420, issued_on: 2025-04-02, days: 31, kwh: 334, rate: 11.87, cents: 7284, due_on: 2025-04-24}
