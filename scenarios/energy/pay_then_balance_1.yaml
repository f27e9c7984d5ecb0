# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A payment changes the balance asked for later.
domain: energy
today: 2025-12-27
persona: everyday
tags: [pay, balance, winter_uncovered, not_billing]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Kelly Garcia, account_number: 5108-30553, postal_code: '18102', card_last_four: '8161'}
  requests:
    - id: pay
      goal: Pay your overdue bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - I want to make a payment on my overdue bill, the whole thing, with the card that ends in {card_last_four}.
        - "I'd like to pay my overdue bill with my card ending in {card_last_four}."
        - Please put my overdue bill on my card ending in {card_last_four}.
      facts: {which_bill: my overdue bill}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - How much do I owe in total, and is any of it past due?
        - "I'd like to know my total balance, and if any of it is late."
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Am I protected from being shut off during the winter? For how long?
        - Does winter shut-off protection cover my account, and for what dates?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
      agree: false
    - id: moving
      goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
      say:
        - "I'm moving next month. How do I start service at the new place?"
        - "I'm going to be moving soon. Who handles that?"
        - Who do I talk to about setting up new service at another address?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_8161}, read_back: [{money: '130.79'}, {digits: '8161'}]}}
  - {id: pay_amount, request: pay, said: {money: '130.79'}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_251113}, to: {status: paid, paid_with: pm_8161}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: balance_total, request: balance, said: {money: '152.03'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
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
    - {call: verify_caller, with: {account_number: 5108-30553, name_on_account: Kelly Garcia, second_factor: '18102'}}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $130.79 to your card ending in 8161?'}
    - {call: make_payment, with: {bill_id: in_251113, payment_method_id: pm_8161, amount_cents: 13079}}
    - {say: Your payment went through.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $152.03.}
    - {say: Nothing is past due.}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  moving:
    - {say: 'For that, please call customer service at 1-800-555-0199.'}

world:
  customers:
    - {account: 5108-30553, name: Kelly Garcia, email: kelly.garcia@example.net, street: 547 Ridge Street, city: Allentown, postal_code: '18102', paperless: false, income_fpl_pct: 300}
  premises:
    - {id: pr_97305, account: 5108-30553, service_address: '547 Ridge Street, Allentown, PA 18102', meter_number: EL-68439616, first_read: 16903, started_on: 2021-11-24}
  cards:
    - {id: pm_8161, account: 5108-30553, brand: Visa, last4: '8161', exp_month: 9, exp_year: 2027}
    - {id: pm_3129, account: 5108-30553, brand: Mastercard, last4: '3129', exp_month: 1, exp_year: 2028}
  bills:
    - {id: in_251217, account: 5108-30553, issued_on: 2025-12-17, days: 34, kwh: 774, rate: 11.87, cents: 15203, due_on: 2026-01-08, status: open}
    - {id: in_251113, account: 5108-30553, issued_on: 2025-11-13, days: 29, kwh: 656, rate: 11.87, cents: 13079, due_on: 2025-12-05, status: open}
    - {id: in_251015, account: 5108-30553, issued_on: 2025-10-15, days: 32, kwh: 1021, rate: 11.87, cents: 19648, due_on: 2025-11-06}
    - {id: in_250913, account: 5108-30553, issued_on: 2025-09-13, days: 29, kwh: 1176, rate: 11.87, cents: 22438, due_on: 2025-10-05}
    - {id: in_250815, account: 5108-30553, issued_on: 2025-08-15, days: 29, kwh: 1133, rate: 11.87, cents: 21665, due_on: 2025-09-06}
    - {id: in_250717, account: 5108-30553, issued_on: 2025-07-17, days: 31, kwh: 1248, rate: 11.87, cents: 23734, due_on: 2025-08-08}
    - {id: in_250616, account: 5108-30553, issued_on: 2025-06-16, days: 31, kwh: 1005, rate: 11.87, cents: 19361, due_on: 2025-07-08}
    - {id: in_250516, account: 5108-30553, issued_on: 2025-05-16, days: 29, kwh: 749, rate: 11.87, cents: 14753, due_on: 2025-06-07}
    - {id: in_250417, account: 5108-30553, issued_on: 2025-04-17, days: 32, kwh: 735, rate: 11.87, cents: 14501, due_on: 2025-05-09}
    - {id: in_250316, account: 5108-30553, issued_on: 2025-03-16, days: 32, kwh: 913, rate: 11.87, cents: 17704, due_on: 2025-04-07}
    - {id: in_250212, account: 5108-30553, issued_on: 2025-02-12, days: 32, kwh: 1086, rate: 11.87, cents: 20818, due_on: 2025-03-06}
    - {id: in_250111, account: 5108-30553, issued_on: 2025-01-11, days: 32, kwh: 992, rate: 11.87, cents: 19127, due_on: 2025-02-02}
