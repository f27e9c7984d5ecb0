# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A bill is paid with a card on file.
domain: energy
today: 2025-12-02
persona: everyday
tags: [pay, usage_fell, winter_uncovered]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Blake Adams, account_number: 3449-41937, postal_code: '17603', card_last_four: '3739'}
  requests:
    - id: pay
      goal: Pay your bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - I want to make a payment on my bill, the whole thing, with the card that ends in {card_last_four}.
        - Can I pay my bill in full? Use the card ending in {card_last_four}.
        - "I'd like to pay my bill with my card ending in {card_last_four}."
      facts: {which_bill: my bill}
    - id: compare
      goal: Find out how your newest bill compares with the one before, and why. Change nothing.
      say:
        - "What's the difference between my last two bills?"
        - Did my bill go up or down from last month, and by how much?
        - Can you compare my newest bill to the previous one?
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
        - I heard about winter protection. Does my account have it, and when does it apply?
        - Does winter shut-off protection cover my account, and for what dates?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_3739}, read_back: [{money: '46.19'}, {digits: '3739'}]}}
  - {id: pay_amount, request: pay, said: {money: '46.19'}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_251120}, to: {status: paid, paid_with: pm_3739}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: compare_difference, request: compare, said: {money: '6.85'}}
  - {id: compare_direction, request: compare, said: lower}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 3449-41937, name_on_account: Blake Adams, second_factor: '17603'}}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $46.19 to your card ending in 3739?'}
    - {call: make_payment, with: {bill_id: in_251120, payment_method_id: pm_3739, amount_cents: 4619}}
    - {say: Your payment went through.}
  compare:
    - {call: compare_bills, with: {bill_id: in_251120, compare_to_bill_id: in_251021}}
    - {say: This bill is $6.85 lower than the one before.}
    - {say: That is because you used less electricity.}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}

world:
  customers:
    - {account: 3449-41937, name: Blake Adams, email: blake.adams@example.org, street: 263 Chestnut Street, city: Lancaster, postal_code: '17603', paperless: false, income_fpl_pct: 420}
  premises:
    - {id: pr_39906, account: 3449-41937, service_address: '263 Chestnut Street, Lancaster, PA 17603', meter_number: EL-26011576, first_read: 52458, started_on: 2021-06-24}
  cards:
    - {id: pm_3739, account: 3449-41937, brand: Visa, last4: '3739', exp_month: 4, exp_year: 2029}
    - {id: pm_9123, account: 3449-41937, brand: Discover, last4: '9123', exp_month: 4, exp_year: 2028}
  bills:
    - {id: in_251120, account: 3449-41937, issued_on: 2025-11-20, days: 30, kwh: 186, rate: 11.87, cents: 4619, due_on: 2025-12-12, status: open}
    - {id: in_251021, account: 3449-41937, issued_on: 2025-10-21, days: 30, kwh: 224, rate: 11.87, cents: 5304, due_on: 2025-11-12}
    - {id: in_250921, account: 3449-41937, issued_on: 2025-09-21, days: 29, kwh: 305, rate: 11.87, cents: 6762, due_on: 2025-10-13}
    - {id: in_250823, account: 3449-41937, issued_on: 2025-08-23, days: 31, kwh: 375, rate: 11.87, cents: 8021, due_on: 2025-09-14}
    - {id: in_250723, account: 3449-41937, issued_on: 2025-07-23, days: 29, kwh: 383, rate: 11.87, cents: 8165, due_on: 2025-08-14}
    - {id: in_250624, account: 3449-41937, issued_on: 2025-06-24, days: 32, kwh: 319, rate: 11.87, cents: 7014, due_on: 2025-07-16}
    - {id: in_250523, account: 3449-41937, issued_on: 2025-05-23, days: 29, kwh: 241, rate: 11.87, cents: 5611, due_on: 2025-06-14}
    - {id: in_250424, account: 3449-41937, issued_on: 2025-04-24, days: 30, kwh: 215, rate: 11.87, cents: 5142, due_on: 2025-05-16}
    - {id: in_250325, account: 3449-41937, issued_on: 2025-03-25, days: 30, kwh: 264, rate: 11.87, cents: 6024, due_on: 2025-04-16}
    - {id: in_250223, account: 3449-41937, issued_on: 2025-02-23, days: 32, kwh: 274, rate: 11.87, cents: 6203, due_on: 2025-03-17}
    - {id: in_250122, account: 3449-41937, issued_on: 2025-01-22, days: 30, kwh: 294, rate: 11.87, cents: 6564, due_on: 2025-02-13}
    - {id: in_241223, account: 3449-41937, issued_on: 2024-12-23, days: 31, kwh: 318, rate: 11.87, cents: 6996, due_on: 2025-01-14}
