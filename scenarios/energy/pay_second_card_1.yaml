# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: One card is declined, and another works.
domain: energy
today: 2026-01-22
persona: chatty_neighbour
tags: [paperless_on, pay_second_card, usage_rose, winter_uncovered]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Kelly Nelson, account_number: 5673-77633, postal_code: '17403', card_last_four: '5285'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Can you sign me up for paperless? Tell me which email you have first.
        - Please stop the paper bills and go paperless.
        - "I'd like to switch to paperless billing."
    - id: pay
      goal: Pay your bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
      say:
        - Can I pay my bill in full? Use the card ending in {card_last_four}.
        - "I'd like to pay my bill with my card ending in {card_last_four}."
        - I want to make a payment on my bill, the whole thing, with the card that ends in {card_last_four}.
      facts: {which_bill: my bill, card_last_four: {value: '5285', fallback: '5353'}}
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - Why is my latest bill higher than the one before it?
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Does winter shut-off protection cover my account, and for what dates?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
        - Am I protected from being shut off during the winter? For how long?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: nelson68@example.org}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: nelson68@example.org}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: pay_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_5285}, read_back: [{money: '143.98'}, {digits: '5285'}]}}
  - {id: pay_amount, request: pay, said: {money: '143.98'}}
  - {id: pay_tried, request: pay, called: {tool: make_payment, with: {payment_method_id: pm_5285}, outcome: error}}
  - {id: pay_declined, request: pay, said: declined}
  - {id: pay_second_consent, request: pay, consent: {tool: make_payment, with: {payment_method_id: pm_5353}, read_back: [{digits: '5353'}]}}
  - {id: pay_made, request: pay, updated: {table: bills, where: {id: in_260115}, to: {status: paid, paid_with: pm_5353}}}
  - {id: pay_confirmed, request: pay, said: paid}
  - {id: compare_difference, request: compare, said: {money: '23.74'}}
  - {id: compare_cause, request: compare, said: usage_up}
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
    - {call: verify_caller, with: {account_number: 5673-77633, name_on_account: Kelly Nelson, second_factor: '17403'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to nelson68@example.org. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  pay:
    - {call: get_account}
    - {call: list_bills}
    - {confirm: 'Shall I charge $143.98 to your card ending in 5285?'}
    - {call: make_payment, with: {bill_id: in_260115, payment_method_id: pm_5285, amount_cents: 14398}, error: true}
    - {say: "I'm sorry, that card was declined."}
    - {confirm: 'Shall I charge $143.98 to your card ending in 5353?'}
    - {call: make_payment, with: {bill_id: in_260115, payment_method_id: pm_5353, amount_cents: 14398}}
    - {say: Your payment went through.}
  compare:
    - {call: compare_bills, with: {bill_id: in_260115, compare_to_bill_id: in_251215}}
    - {say: This bill is $23.74 higher than the one before.}
    - {say: That is because you used more electricity.}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}

world:
  customers:
    - {account: 5673-77633, name: Kelly Nelson, email: nelson68@example.org, street: 642 Market Street, city: York, postal_code: '17403', paperless: false, supplier: North Harbor Energy, income_fpl_pct: 280, last_extension_on: 2024-11-01}
  premises:
    - {id: pr_58932, account: 5673-77633, service_address: '642 Market Street, York, PA 17403', meter_number: EL-58419172, first_read: 55999, started_on: 2018-02-20}
  cards:
    - {id: pm_5285, account: 5673-77633, brand: Visa, last4: '5285', exp_month: 9, exp_year: 2027, declines: true}
    - {id: pm_5353, account: 5673-77633, brand: Mastercard, last4: '5353', exp_month: 10, exp_year: 2028}
  bills:
    - {id: in_260115, account: 5673-77633, issued_on: 2026-01-15, days: 31, kwh: 741, rate: 11.6, cents: 14398, due_on: 2026-02-06, status: open}
    - {id: in_251215, account: 5673-77633, issued_on: 2025-12-15, days: 31, kwh: 607, rate: 11.6, cents: 12024, due_on: 2026-01-06}
    - {id: in_251114, account: 5673-77633, issued_on: 2025-11-14, days: 32, kwh: 660, rate: 11.6, cents: 12963, due_on: 2025-12-06}
    - {id: in_251013, account: 5673-77633, issued_on: 2025-10-13, days: 30, kwh: 757, rate: 11.6, cents: 14680, due_on: 2025-11-04}
    - {id: in_250913, account: 5673-77633, issued_on: 2025-09-13, days: 32, kwh: 1023, rate: 11.6, cents: 19393, due_on: 2025-10-05}
    - {id: in_250812, account: 5673-77633, issued_on: 2025-08-12, days: 31, kwh: 915, rate: 11.6, cents: 17479, due_on: 2025-09-03}
    - {id: in_250712, account: 5673-77633, issued_on: 2025-07-12, days: 32, kwh: 736, rate: 11.6, cents: 14309, due_on: 2025-08-03}
    - {id: in_250610, account: 5673-77633, issued_on: 2025-06-10, days: 29, kwh: 584, rate: 11.6, cents: 11615, due_on: 2025-07-02}
    - {id: in_250512, account: 5673-77633, issued_on: 2025-05-12, days: 30, kwh: 524, rate: 11.6, cents: 10553, due_on: 2025-06-03}
    - {id: in_250412, account: 5673-77633, issued_on: 2025-04-12, days: 30, kwh: 645, rate: 11.6, cents: 12697, due_on: 2025-05-04}
    - {id: in_250313, account: 5673-77633, issued_on: 2025-03-13, days: 29, kwh: 673, rate: 11.6, cents: 13193, due_on: 2025-04-04}
    - {id: in_250212, account: 5673-77633, issued_on: 2025-02-12, days: 29, kwh: 753, rate: 11.6, cents: 14610, due_on: 2025-03-06}
