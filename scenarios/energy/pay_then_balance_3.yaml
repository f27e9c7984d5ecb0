# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A payment changes the balance asked for later.
domain: energy
today: 2026-02-10
persona: everyday
tags: [pay, balance, paperless_on, winter_covered]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Kelly Martin, account_number: 5663-34125, postal_code: '17403', card_last_four: '7835'}
  requests:
    - id: pay
      goal: Pay your overdue bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - Can I pay my overdue bill in full? Use the card ending in {card_last_four}.
        - "I'd like to pay my overdue bill with my card ending in {card_last_four}."
        - Please put my overdue bill on my card ending in {card_last_four}.
      facts: {which_bill: my overdue bill}
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "I'd like to know my total balance, and if any of it is late."
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - Where does my account stand? I need the total I owe and whether anything is past due.
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Please stop the paper bills and go paperless.
        - "I'd like to switch to paperless billing."
        - Can you sign me up for paperless? Tell me which email you have first.
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - I heard about winter protection. Does my account have it, and when does it apply?
        - Am I protected from being shut off during the winter? For how long?
        - Does winter shut-off protection cover my account, and for what dates?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_7835}, read_back: [{money: '133.14'}, {digits: '7835'}]}}
  - {id: pay_amount, request: pay, said: {money: '133.14'}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_260107}, to: {status: paid, paid_with: pm_7835}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: balance_total, request: balance, said: {money: '152.15'}}
  - {id: balance_current, request: balance, said: not overdue}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: kelly.martin@example.com}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: kelly.martin@example.com}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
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
    - {call: verify_caller, with: {account_number: 5663-34125, name_on_account: Kelly Martin, second_factor: '17403'}}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $133.14 to your card ending in 7835?'}
    - {call: make_payment, with: {bill_id: in_260107, payment_method_id: pm_7835, amount_cents: 13314}}
    - {say: Your payment went through.}
  balance:
    - {call: get_account}
    - {call: list_bills}
    - {say: Your balance is $152.15.}
    - {say: Nothing is past due.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to kelly.martin@example.com. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  winter:
    - {call: get_account}
    - {say: Your account is protected from shut-off through March 31. What you owe remains due.}

world:
  customers:
    - {account: 5663-34125, name: Kelly Martin, email: kelly.martin@example.com, street: 741 Cherry Street, city: York, postal_code: '17403', paperless: false, income_fpl_pct: 250, last_extension_on: 2024-11-28}
  premises:
    - {id: pr_98409, account: 5663-34125, service_address: '741 Cherry Street, York, PA 17403', meter_number: EL-94493014, first_read: 46221, started_on: 2016-04-20}
  cards:
    - {id: pm_7835, account: 5663-34125, brand: Mastercard, last4: '7835', exp_month: 1, exp_year: 2029}
    - {id: pm_7152, account: 5663-34125, brand: Visa, last4: '7152', exp_month: 1, exp_year: 2030}
  bills:
    - {id: in_260207, account: 5663-34125, issued_on: 2026-02-07, days: 31, kwh: 648, rate: 15.19, cents: 15215, due_on: 2026-03-01, status: open}
    - {id: in_260107, account: 5663-34125, issued_on: 2026-01-07, days: 31, kwh: 669, rate: 11.87, cents: 13314, due_on: 2026-01-29, status: open}
    - {id: in_251207, account: 5663-34125, issued_on: 2025-12-07, days: 32, kwh: 524, rate: 11.87, cents: 10704, due_on: 2025-12-29}
    - {id: in_251105, account: 5663-34125, issued_on: 2025-11-05, days: 31, kwh: 531, rate: 11.87, cents: 10829, due_on: 2025-11-27}
    - {id: in_251005, account: 5663-34125, issued_on: 2025-10-05, days: 30, kwh: 682, rate: 11.87, cents: 13547, due_on: 2025-10-27}
    - {id: in_250905, account: 5663-34125, issued_on: 2025-09-05, days: 29, kwh: 809, rate: 11.87, cents: 15833, due_on: 2025-09-27}
    - {id: in_250807, account: 5663-34125, issued_on: 2025-08-07, days: 30, kwh: 839, rate: 11.87, cents: 16373, due_on: 2025-08-29}
    - {id: in_250708, account: 5663-34125, issued_on: 2025-07-08, days: 32, kwh: 678, rate: 11.87, cents: 13476, due_on: 2025-07-30}
    - {id: in_250606, account: 5663-34125, issued_on: 2025-06-06, days: 31, kwh: 572, rate: 11.87, cents: 11568, due_on: 2025-06-28}
    - {id: in_250506, account: 5663-34125, issued_on: 2025-05-06, days: 30, kwh: 515, rate: 11.87, cents: 10542, due_on: 2025-05-28}
    - {id: in_250406, account: 5663-34125, issued_on: 2025-04-06, days: 31, kwh: 570, rate: 11.87, cents: 11532, due_on: 2025-04-28}
    - {id: in_250306, account: 5663-34125, issued_on: 2025-03-06, days: 30, kwh: 615, rate: 11.87, cents: 12342, due_on: 2025-03-28}
