# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A payment changes the balance asked for later.
domain: energy
today: 2026-03-15
persona: impatient_callers
tags: [winter_covered, pay, balance, usage_rose]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jamie Bennett, account_number: 3597-37609, postal_code: '18505', card_last_four: '5478'}
  requests:
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
        - Am I protected from being shut off during the winter? For how long?
        - Does winter shut-off protection cover my account, and for what dates?
      agree: false
    - id: pay
      goal: Pay your overdue bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - Can I pay my overdue bill in full? Use the card ending in {card_last_four}.
        - Please put my overdue bill on my card ending in {card_last_four}.
        - "I'd like to pay my overdue bill with my card ending in {card_last_four}."
      facts: {which_bill: my overdue bill}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "I'd like to know my total balance, and if any of it is late."
        - How much do I owe in total, and is any of it past due?
        - "Can you tell me my balance, and whether I'm behind on anything?"
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - Why is my latest bill higher than the one before it?
        - My bill went up from last month. By how much, and why?
        - How come my newest bill is more than the previous one?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: winter_covered, request: winter, said: {meaning: protected, not_about: [medical, certificate]}}
  - {id: winter_ends, request: winter, said: {date: 2026-03-31}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_5478}, read_back: [{money: '158.51'}, {digits: '5478'}]}}
  - {id: pay_amount, request: pay, said: {money: '158.51'}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_260211}, to: {status: paid, paid_with: pm_5478}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: balance_total, request: balance, said: {money: '221.32'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: compare_difference, request: compare, said: {money: '62.81'}}
  - {id: compare_cause, request: compare, said: usage_up}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 3597-37609, name_on_account: Jamie Bennett, second_factor: '18505'}}
  winter:
    - {call: get_account}
    - {say: Your account is protected from shut-off through March 31. What you owe remains due.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $158.51 to your card ending in 5478?'}
    - {call: make_payment, with: {bill_id: in_260211, payment_method_id: pm_5478, amount_cents: 15851}}
    - {say: Your payment went through.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $221.32.}
    - {say: Nothing is past due.}
  compare:
    - {call: compare_bills, with: {bill_id: in_260312, compare_to_bill_id: in_260211}}
    - {say: This bill is $62.81 higher than the one before.}
    - {say: That is because you used more electricity.}

world:
  customers:
    - {account: 3597-37609, name: Jamie Bennett, email: jamie.bennett67@example.org, street: 158 Walnut Street, city: Scranton, postal_code: '18505', paperless: false, income_fpl_pct: 120}
  premises:
    - {id: pr_98085, account: 3597-37609, service_address: '158 Walnut Street, Scranton, PA 18505', meter_number: EL-33334811, first_read: 52092, started_on: 2022-12-17}
  cards:
    - {id: pm_5478, account: 3597-37609, brand: Discover, last4: '5478', exp_month: 2, exp_year: 2027}
    - {id: pm_2266, account: 3597-37609, brand: Mastercard, last4: '2266', exp_month: 3, exp_year: 2030}
  bills:
    - {id: in_260312, account: 3597-37609, issued_on: 2026-03-12, days: 29, kwh: 1159, rate: 11.87, cents: 22132, due_on: 2026-04-03, status: open}
    - {id: in_260211, account: 3597-37609, issued_on: 2026-02-11, days: 29, kwh: 810, rate: 11.87, cents: 15851, due_on: 2026-03-05, status: open}
    - {id: in_260113, account: 3597-37609, issued_on: 2026-01-13, days: 29, kwh: 746, rate: 11.87, cents: 14699, due_on: 2026-02-04}
    - {id: in_251215, account: 3597-37609, issued_on: 2025-12-15, days: 29, kwh: 729, rate: 11.87, cents: 14393, due_on: 2026-01-06}
    - {id: in_251116, account: 3597-37609, issued_on: 2025-11-16, days: 29, kwh: 571, rate: 11.87, cents: 11550, due_on: 2025-12-08}
    - {id: in_251018, account: 3597-37609, issued_on: 2025-10-18, days: 32, kwh: 683, rate: 11.87, cents: 13565, due_on: 2025-11-09}
    - {id: in_250916, account: 3597-37609, issued_on: 2025-09-16, days: 31, kwh: 810, rate: 11.87, cents: 15851, due_on: 2025-10-08}
    - {id: in_250816, account: 3597-37609, issued_on: 2025-08-16, days: 29, kwh: 983, rate: 11.87, cents: 18964, due_on: 2025-09-07}
    - {id: in_250718, account: 3597-37609, issued_on: 2025-07-18, days: 31, kwh: 1012, rate: 11.87, cents: 19486, due_on: 2025-08-09}
    - {id: in_250617, account: 3597-37609, issued_on: 2025-06-17, days: 31, kwh: 786, rate: 11.87, cents: 15419, due_on: 2025-07-09}
    - {id: in_250517, account: 3597-37609, issued_on: 2025-05-17, days: 29, kwh: 632, rate: 11.87, cents: 12648, due_on: 2025-06-08}
    - {id: in_250418, account: 3597-37609, issued_on: 2025-04-18, days: 32, kwh: 596, rate: 11.87, cents: 12000, due_on: 2025-05-10}
