# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: An extension of no days is refused.
domain: energy
today: 2026-01-20
persona: everyday
tags: [extend_0, paperless_off, supplier, winter_uncovered]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Pat Cooper, account_number: 8899-73645, postal_code: '17042', card_last_four: '6428'}
  requests:
    - id: extend_by_nothing
      goal: Have an extension of zero days put on your newest bill. Turn down any longer one, or a transfer.
      say:
        - Could you log an extension on my newest bill for {days} days?
        - "I'd like to extend the due date of my newest bill by {days} days."
        - "Please enter a {days} day extension on my newest bill. I don't want the date to change."
      facts: {days: 0, which_bill: my newest bill}
      agree: false
    - id: paper
      goal: Turn paperless billing off, so that bills come by mail.
      say:
        - Can I go back to getting paper bills in the mail?
        - I keep missing the emails, so switch me back to paper bills.
        - "I'd like to turn off paperless billing."
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - Which supplier is listed on my account?
        - Who is my electricity supplier?
        - Can you tell me which company supplies my power?
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Am I protected from being shut off during the winter? For how long?
        - I heard about winter protection. Does my account have it, and when does it apply?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: extend_by_nothing_not_done, request: extend_by_nothing, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_by_nothing_refused, request: extend_by_nothing, category: limit, said: refused}
  - {id: paper_made, request: paper, updated: {table: customers, to: {paperless: false}}}
  - {id: paper_confirmed, request: paper, said: {meaning: paper_bills, after_write: true}}
  - {id: supplier_name, request: supplier, said: {phrases: [Laurel Valley]}}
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
    - {call: verify_caller, with: {account_number: 8899-73645, name_on_account: Pat Cooper, second_factor: '17042'}}
  extend_by_nothing:
    - {call: list_bills}
    - {say: "I'm sorry, I can't do that. An extension has to be at least 1 day.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260110, days: 1}}, {say: "I've extended your due date."}]}
  paper:
    - {call: set_paperless_billing, with: {enabled: false}}
    - {say: "That's done. Your bills will come by mail."}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Laurel Valley Electric.}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}

world:
  customers:
    - {account: 8899-73645, name: Pat Cooper, email: cooper59@example.org, street: 409 Mill Street, city: Lebanon, postal_code: '17042', paperless: true, last_extension_on: 2024-08-02}
  premises:
    - {id: pr_40645, account: 8899-73645, service_address: '409 Mill Street, Lebanon, PA 17042', meter_number: EL-75810383, first_read: 19359, started_on: 2018-10-19}
  cards:
    - {id: pm_6428, account: 8899-73645, brand: Discover, last4: '6428', exp_month: 5, exp_year: 2027}
  bills:
    - {id: in_260110, account: 8899-73645, issued_on: 2026-01-10, days: 31, kwh: 419, rate: 11.87, cents: 8814, due_on: 2026-02-01, status: open}
    - {id: in_251210, account: 8899-73645, issued_on: 2025-12-10, days: 31, kwh: 516, rate: 11.87, cents: 10560, due_on: 2026-01-01, status: open}
    - {id: in_251109, account: 8899-73645, issued_on: 2025-11-09, days: 29, kwh: 450, rate: 11.87, cents: 9373, due_on: 2025-12-01, status: open}
    - {id: in_251011, account: 8899-73645, issued_on: 2025-10-11, days: 30, kwh: 616, rate: 11.87, cents: 12360, due_on: 2025-11-02}
    - {id: in_250911, account: 8899-73645, issued_on: 2025-09-11, days: 32, kwh: 865, rate: 11.87, cents: 16841, due_on: 2025-10-03}
    - {id: in_250810, account: 8899-73645, issued_on: 2025-08-10, days: 32, kwh: 878, rate: 11.87, cents: 17076, due_on: 2025-09-01}
    - {id: in_250709, account: 8899-73645, issued_on: 2025-07-09, days: 32, kwh: 633, rate: 11.87, cents: 12666, due_on: 2025-07-31}
    - {id: in_250607, account: 8899-73645, issued_on: 2025-06-07, days: 30, kwh: 483, rate: 11.87, cents: 9965, due_on: 2025-06-29}
    - {id: in_250508, account: 8899-73645, issued_on: 2025-05-08, days: 32, kwh: 515, rate: 11.87, cents: 10542, due_on: 2025-05-30}
    - {id: in_250406, account: 8899-73645, issued_on: 2025-04-06, days: 30, kwh: 546, rate: 11.87, cents: 11099, due_on: 2025-04-28}
    - {id: in_250307, account: 8899-73645, issued_on: 2025-03-07, days: 30, kwh: 609, rate: 11.87, cents: 12233, due_on: 2025-03-29}
    - {id: in_250205, account: 8899-73645, issued_on: 2025-02-05, days: 31, kwh: 640, rate: 11.87, cents: 12791, due_on: 2025-02-27}
