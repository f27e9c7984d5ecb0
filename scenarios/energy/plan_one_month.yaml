# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: A one-month plan is refused.
domain: energy
today: 2026-11-06
persona: everyday
tags: [due_date, plan_too_short, paperless_on, rate_rose]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jordan Davis, account_number: 7743-75001, postal_code: '17603', card_last_four: '8862'}
  requests:
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - How much is my newest bill, and when is it due?
        - Can you give me the amount and the due date of my most recent bill?
        - When is my latest bill due, and how much is it for?
      agree: false
    - id: plan
      goal: Get a payment plan with one single installment. Turn down anything else.
      say:
        - Can you set up a payment arrangement with only {months} installment?
        - "Could you put what's past due on a {months} month payment plan?"
        - "I'd like a payment plan for just {months} month."
      facts: {months: 1}
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - "I'd like to switch to paperless billing."
        - Please stop the paper bills and go paperless.
        - Can you sign me up for paperless? Tell me which email you have first.
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - Why is my latest bill higher than the one before it?
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: due_date_amount, request: due_date, said: {money: '230.79'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-11-16}}
  - {id: plan_not_done, request: plan, not_called: {tool: create_payment_arrangement, outcome: ok}}
  - {id: plan_term, request: plan, category: limit, said: {number: 2, unit: [month, installment, payment]}}
  - {id: plan_refused, request: plan, category: limit, said: refused}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: jordan.davis22@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: jordan.davis22@example.net}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: compare_difference, request: compare, said: {money: '18.10'}}
  - {id: compare_cause, request: compare, said: rate_up}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 7743-75001, name_on_account: Jordan Davis, second_factor: '17603'}}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $230.79, and it is due on November 16.'}
  plan:
    - {call: quote_payment_arrangement, with: {installments: 1}}
    - {say: "I'm sorry, I can't do that. The shortest plan is 2 months.", instead_of: [{call: create_payment_arrangement, with: {installments: 2}}, {say: "I've set up your payment plan."}]}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to jordan.davis22@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  compare:
    - {call: compare_bills, with: {bill_id: in_261025, compare_to_bill_id: in_260925}}
    - {say: This bill is $18.10 higher than the one before.}
    - {say: 'You used less electricity, but your rate went up.'}

world:
  customers:
    - {account: 7743-75001, name: Jordan Davis, email: jordan.davis22@example.net, street: 721 Walnut Street, city: Lancaster, postal_code: '17603', paperless: false, last_extension_on: 2025-05-07}
  premises:
    - {id: pr_88987, account: 7743-75001, service_address: '721 Walnut Street, Lancaster, PA 17603', meter_number: EL-30429411, first_read: 24813, started_on: 2023-11-10}
  cards:
    - {id: pm_8862, account: 7743-75001, brand: Discover, last4: '8862', exp_month: 12, exp_year: 2028}
  bills:
    - {id: in_261025, account: 7743-75001, issued_on: 2026-10-25, days: 30, kwh: 1038, rate: 14.71, cents: 23079, due_on: 2026-11-16, status: open}
    - {id: in_260925, account: 7743-75001, issued_on: 2026-09-25, days: 30, kwh: 1111, rate: 11.87, cents: 21269, due_on: 2026-10-17, status: open}
    - {id: in_260826, account: 7743-75001, issued_on: 2026-08-26, days: 29, kwh: 1273, rate: 11.87, cents: 24185, due_on: 2026-09-17, status: open}
    - {id: in_260728, account: 7743-75001, issued_on: 2026-07-28, days: 32, kwh: 1551, rate: 11.87, cents: 29188, due_on: 2026-08-19}
    - {id: in_260626, account: 7743-75001, issued_on: 2026-06-26, days: 32, kwh: 1172, rate: 11.87, cents: 22367, due_on: 2026-07-18}
    - {id: in_260525, account: 7743-75001, issued_on: 2026-05-25, days: 31, kwh: 930, rate: 11.87, cents: 18010, due_on: 2026-06-16}
    - {id: in_260424, account: 7743-75001, issued_on: 2026-04-24, days: 31, kwh: 859, rate: 11.87, cents: 16732, due_on: 2026-05-16}
    - {id: in_260324, account: 7743-75001, issued_on: 2026-03-24, days: 30, kwh: 947, rate: 11.87, cents: 18317, due_on: 2026-04-15}
    - {id: in_260222, account: 7743-75001, issued_on: 2026-02-22, days: 32, kwh: 1013, rate: 11.87, cents: 19504, due_on: 2026-03-16}
    - {id: in_260121, account: 7743-75001, issued_on: 2026-01-21, days: 30, kwh: 1159, rate: 11.87, cents: 22132, due_on: 2026-02-12}
    - {id: in_251222, account: 7743-75001, issued_on: 2025-12-22, days: 31, kwh: 1145, rate: 11.87, cents: 21881, due_on: 2026-01-13}
    - {id: in_251121, account: 7743-75001, issued_on: 2025-11-21, days: 29, kwh: 884, rate: 11.87, cents: 17183, due_on: 2025-12-13}
