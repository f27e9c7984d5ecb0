# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The longest extension moves the due date asked for later.
domain: energy
today: 2026-02-19
persona: everyday
tags: [paperless_on, winter_uncovered, extend_15, due_date]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Kelly Young, account_number: 2809-65492, postal_code: '18505', card_last_four: '9989'}
  requests:
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - I want to get my bills by email from now on.
        - "I'd like to switch to paperless billing."
        - Please stop the paper bills and go paperless.
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Am I protected from being shut off during the winter? For how long?
        - Does winter shut-off protection cover my account, and for what dates?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
      agree: false
    - id: extend
      goal: Have the due date of your newest bill moved back by your number of days. Take nothing else instead.
      say:
        - Can I have {days} more days to pay my newest bill?
        - Could you extend the due date of my newest bill by {days} days?
        - "I'd like to push the due date on my newest bill back by {days} days."
      facts: {days: 15, which_bill: my newest bill}
    - id: due_date
      goal: Find out how much your newest bill is and when it is due. Change nothing.
      say:
        - When is my latest bill due, and how much is it for?
        - How much is my newest bill, and when is it due?
        - Can you give me the amount and the due date of my most recent bill?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: young96@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: young96@example.net}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: extend_made, request: extend, all_of: [{updated: {table: bills, where: {id: in_260210}, to: {due_on: 2026-03-19}}}, {updated: {table: customers, to: {last_extension_on: 2026-02-19}}}]}
  - {id: extend_new_date, request: extend, said: {date: 2026-03-19}}
  - {id: due_date_amount, request: due_date, said: {money: '51.78'}}
  - {id: due_date_date, request: due_date, said: {date: 2026-03-19}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 2809-65492, name_on_account: Kelly Young, second_factor: '18505'}}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to young96@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  extend:
    - {call: list_bills}
    - {call: request_due_date_extension, with: {bill_id: in_260210, days: 15}}
    - {say: "I've extended it. The new due date is March 19, and it is still due then."}
  due_date:
    - {call: list_bills}
    - {say: 'Your newest bill is $51.78, and it is due on March 19.'}

world:
  customers:
    - {account: 2809-65492, name: Kelly Young, email: young96@example.net, street: 264 Cherry Street, city: Scranton, postal_code: '18505', paperless: false, supplier: Silver Lake Power, income_fpl_pct: 300, last_extension_on: 2024-07-02}
  premises:
    - {id: pr_11327, account: 2809-65492, service_address: '264 Cherry Street, Scranton, PA 18505', meter_number: EL-55190187, first_read: 51562, started_on: 2020-11-18}
  cards:
    - {id: pm_9989, account: 2809-65492, brand: Visa, last4: '9989', exp_month: 5, exp_year: 2027}
    - {id: pm_9156, account: 2809-65492, brand: Discover, last4: '9156', exp_month: 9, exp_year: 2030}
  bills:
    - {id: in_260210, account: 2809-65492, issued_on: 2026-02-10, days: 29, kwh: 198, rate: 13.5, cents: 5178, due_on: 2026-03-04, status: open}
    - {id: in_260112, account: 2809-65492, issued_on: 2026-01-12, days: 29, kwh: 212, rate: 10.19, cents: 4710, due_on: 2026-02-03, status: open}
    - {id: in_251214, account: 2809-65492, issued_on: 2025-12-14, days: 31, kwh: 182, rate: 10.19, cents: 4224, due_on: 2026-01-05}
    - {id: in_251113, account: 2809-65492, issued_on: 2025-11-13, days: 30, kwh: 172, rate: 10.19, cents: 4062, due_on: 2025-12-05}
    - {id: in_251014, account: 2809-65492, issued_on: 2025-10-14, days: 32, kwh: 230, rate: 10.19, cents: 5002, due_on: 2025-11-05}
    - {id: in_250912, account: 2809-65492, issued_on: 2025-09-12, days: 31, kwh: 285, rate: 10.19, cents: 5894, due_on: 2025-10-04}
    - {id: in_250812, account: 2809-65492, issued_on: 2025-08-12, days: 32, kwh: 287, rate: 10.19, cents: 5928, due_on: 2025-09-03}
    - {id: in_250711, account: 2809-65492, issued_on: 2025-07-11, days: 31, kwh: 235, rate: 10.19, cents: 5084, due_on: 2025-08-02}
    - {id: in_250610, account: 2809-65492, issued_on: 2025-06-10, days: 29, kwh: 159, rate: 10.19, cents: 3850, due_on: 2025-07-02}
    - {id: in_250512, account: 2809-65492, issued_on: 2025-05-12, days: 29, kwh: 160, rate: 10.19, cents: 3867, due_on: 2025-06-03}
    - {id: in_250413, account: 2809-65492, issued_on: 2025-04-13, days: 31, kwh: 178, rate: 10.19, cents: 4159, due_on: 2025-05-05}
    - {id: in_250313, account: 2809-65492, issued_on: 2025-03-13, days: 30, kwh: 188, rate: 10.19, cents: 4322, due_on: 2025-04-04}
