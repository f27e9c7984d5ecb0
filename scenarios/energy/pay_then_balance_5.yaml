# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A payment changes the balance asked for later.
domain: energy
today: 2025-12-24
persona: everyday
tags: [paperless_on, pay, balance, winter_uncovered]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Shannon Torres, account_number: 1822-10679, postal_code: '17603', card_last_four: '3398'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Can you sign me up for paperless? Tell me which email you have first.
        - "I'd like to switch to paperless billing."
        - I want to get my bills by email from now on.
    - id: pay
      goal: Pay your overdue bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - "I'd like to pay my overdue bill with my card ending in {card_last_four}."
        - Can I pay my overdue bill in full? Use the card ending in {card_last_four}.
        - Please put my overdue bill on my card ending in {card_last_four}.
      facts: {which_bill: my overdue bill}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - How much do I owe in total, and is any of it past due?
        - What do I owe altogether right now? Is anything overdue?
        - "I'd like to know my total balance, and if any of it is late."
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Am I protected from being shut off during the winter? For how long?
        - I heard about winter protection. Does my account have it, and when does it apply?
        - Does winter shut-off protection cover my account, and for what dates?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: shannon.torres78@example.org}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: shannon.torres78@example.org}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_3398}, read_back: [{money: '203.65'}, {digits: '3398'}]}}
  - {id: pay_amount, request: pay, said: {money: '203.65'}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_251119}, to: {status: paid, paid_with: pm_3398}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: balance_total, request: balance, said: {money: '254.75'}}
  - {id: balance_current, request: balance, said: not overdue}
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
    - {call: verify_caller, with: {account_number: 1822-10679, name_on_account: Shannon Torres, second_factor: '17603'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to shannon.torres78@example.org. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $203.65 to your card ending in 3398?'}
    - {call: make_payment, with: {bill_id: in_251119, payment_method_id: pm_3398, amount_cents: 20365}}
    - {say: Your payment went through.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $254.75.}
    - {say: Nothing is past due.}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}

world:
  customers:
    - {account: 1822-10679, name: Shannon Torres, email: shannon.torres78@example.org, street: 488 Park Street, city: Lancaster, postal_code: '17603', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 280}
  premises:
    - {id: pr_17464, account: 1822-10679, service_address: '488 Park Street, Lancaster, PA 17603', meter_number: EL-58366859, first_read: 37662, started_on: 2016-05-18}
  cards:
    - {id: pm_3398, account: 1822-10679, brand: Mastercard, last4: '3398', exp_month: 6, exp_year: 2028}
    - {id: pm_4588, account: 1822-10679, brand: Visa, last4: '4588', exp_month: 4, exp_year: 2027}
  bills:
    - {id: in_251218, account: 1822-10679, issued_on: 2025-12-18, days: 29, kwh: 1364, rate: 11.63, cents: 25475, due_on: 2026-01-09, status: open}
    - {id: in_251119, account: 1822-10679, issued_on: 2025-11-19, days: 29, kwh: 1076, rate: 11.63, cents: 20365, due_on: 2025-12-11, status: open}
    - {id: in_251021, account: 1822-10679, issued_on: 2025-10-21, days: 31, kwh: 1015, rate: 11.63, cents: 19282, due_on: 2025-11-12}
    - {id: in_250920, account: 1822-10679, issued_on: 2025-09-20, days: 31, kwh: 1374, rate: 11.63, cents: 25653, due_on: 2025-10-12}
    - {id: in_250820, account: 1822-10679, issued_on: 2025-08-20, days: 29, kwh: 1487, rate: 11.63, cents: 27659, due_on: 2025-09-11}
    - {id: in_250722, account: 1822-10679, issued_on: 2025-07-22, days: 29, kwh: 1481, rate: 11.63, cents: 27552, due_on: 2025-08-13}
    - {id: in_250623, account: 1822-10679, issued_on: 2025-06-23, days: 30, kwh: 1367, rate: 11.63, cents: 25528, due_on: 2025-07-15}
    - {id: in_250524, account: 1822-10679, issued_on: 2025-05-24, days: 30, kwh: 1056, rate: 11.63, cents: 20010, due_on: 2025-06-15}
    - {id: in_250424, account: 1822-10679, issued_on: 2025-04-24, days: 30, kwh: 979, rate: 11.63, cents: 18644, due_on: 2025-05-16}
    - {id: in_250325, account: 1822-10679, issued_on: 2025-03-25, days: 29, kwh: 1025, rate: 11.63, cents: 19461, due_on: 2025-04-16}
    - {id: in_250224, account: 1822-10679, issued_on: 2025-02-24, days: 32, kwh: 1238, rate: 11.63, cents: 23239, due_on: 2025-03-18}
    - {id: in_250123, account: 1822-10679, issued_on: 2025-01-23, days: 29, kwh: 1394, rate: 11.63, cents: 26007, due_on: 2025-02-14}
