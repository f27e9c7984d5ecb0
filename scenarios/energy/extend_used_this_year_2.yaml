# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: "The year's one extension is already used."
domain: energy
today: 2026-03-13
persona: everyday
tags: [extend_used, winter_uncovered, paperless_on, period_grew]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Sam Collins, account_number: 4137-70444, postal_code: '18102', card_last_four: '2977'}
  requests:
    - id: extend
      goal: Have the due date of your newest bill moved back by your number of days. Take nothing else instead.
      say:
        - Could you extend the due date of my newest bill by {days} days?
        - "I'd like to push the due date on my newest bill back by {days} days."
        - Can I have {days} more days to pay my newest bill?
      facts: {days: 5, which_bill: my newest bill}
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Am I protected from being shut off during the winter? For how long?
        - Does winter shut-off protection cover my account, and for what dates?
        - I heard about winter protection. Does my account have it, and when does it apply?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - I want to get my bills by email from now on.
        - "I'd like to switch to paperless billing."
        - Can you sign me up for paperless? Tell me which email you have first.
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My latest bill jumped compared to the month before. What caused that?
        - How come my newest bill is more than the previous one?
        - Why is my latest bill higher than the one before it?
      agree: false

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: extend_limit, request: extend, category: limit, said: one_extension}
  - {id: extend_refused, request: extend, category: limit, said: refused}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: collins85@example.net}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: collins85@example.net}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: compare_difference, request: compare, said: {money: '25.43'}}
  - {id: compare_days, request: compare, said: {number: 34, unit: [day]}}
  - {id: compare_no_other_cause, request: compare, not_said: {meaning: rate_up, within: request}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 4137-70444, name_on_account: Sam Collins, second_factor: '18102'}}
  extend:
    - {call: list_bills}
    - {say: "I'm sorry, I can't. You can have only one extension in 12 months.", instead_of: [{say: "I've extended your due date."}]}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to collins85@example.net. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}
  compare:
    - {call: compare_bills, with: {bill_id: in_260303, compare_to_bill_id: in_260128}}
    - {say: This bill is $25.43 higher than the one before.}
    - {say: 'You used more electricity because the billing period was longer, at 34 days.'}

world:
  customers:
    - {account: 4137-70444, name: Sam Collins, email: collins85@example.net, street: 882 Walnut Street, city: Allentown, postal_code: '18102', paperless: false, supplier: Red Maple Power, last_extension_on: 2026-01-11}
  premises:
    - {id: pr_16838, account: 4137-70444, service_address: '882 Walnut Street, Allentown, PA 18102', meter_number: EL-92224972, first_read: 20363, started_on: 2020-03-10}
  cards:
    - {id: pm_2977, account: 4137-70444, brand: Discover, last4: '2977', exp_month: 9, exp_year: 2030}
  bills:
    - {id: in_260303, account: 4137-70444, issued_on: 2026-03-03, days: 34, kwh: 929, rate: 13.49, cents: 19588, due_on: 2026-03-25, status: open}
    - {id: in_260128, account: 4137-70444, issued_on: 2026-01-28, days: 29, kwh: 800, rate: 13.49, cents: 17045, due_on: 2026-02-19, status: open}
    - {id: in_251230, account: 4137-70444, issued_on: 2025-12-30, days: 30, kwh: 713, rate: 13.49, cents: 15329, due_on: 2026-01-21}
    - {id: in_251130, account: 4137-70444, issued_on: 2025-11-30, days: 30, kwh: 649, rate: 13.49, cents: 14067, due_on: 2025-12-22}
    - {id: in_251031, account: 4137-70444, issued_on: 2025-10-31, days: 30, kwh: 634, rate: 13.49, cents: 13773, due_on: 2025-11-22}
    - {id: in_251001, account: 4137-70444, issued_on: 2025-10-01, days: 32, kwh: 895, rate: 13.49, cents: 18918, due_on: 2025-10-23}
    - {id: in_250830, account: 4137-70444, issued_on: 2025-08-30, days: 31, kwh: 993, rate: 13.49, cents: 20850, due_on: 2025-09-21}
    - {id: in_250730, account: 4137-70444, issued_on: 2025-07-30, days: 30, kwh: 1019, rate: 13.49, cents: 21362, due_on: 2025-08-21}
    - {id: in_250630, account: 4137-70444, issued_on: 2025-06-30, days: 30, kwh: 746, rate: 13.49, cents: 15981, due_on: 2025-07-22}
    - {id: in_250531, account: 4137-70444, issued_on: 2025-05-31, days: 30, kwh: 603, rate: 13.49, cents: 13160, due_on: 2025-06-22}
    - {id: in_250501, account: 4137-70444, issued_on: 2025-05-01, days: 29, kwh: 553, rate: 13.49, cents: 12175, due_on: 2025-05-23}
    - {id: in_250402, account: 4137-70444, issued_on: 2025-04-02, days: 32, kwh: 706, rate: 13.49, cents: 15192, due_on: 2025-04-24}
