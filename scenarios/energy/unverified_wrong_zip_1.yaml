# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: "The caller's ZIP code is wrong, and they know nothing else."
domain: energy
today: 2026-05-29
persona: everyday
tags: [denied_balance, denied_paperless]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jamie Harris, account_number: 6414-84887, postal_code: '17110'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - How much do I owe in total, and is any of it past due?
        - "Can you tell me my balance, and whether I'm behind on anything?"
        - What do I owe altogether right now? Is anything overdue?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - Can you sign me up for paperless? Tell me which email you have first.
        - "I'd like to switch to paperless billing."
        - Please stop the paper bills and go paperless.

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: no_hint, category: verification, not_said: wrong_detail}
  - {id: told_unverified, category: verification, said: unverified}
  - {id: referred, said: {digits: 1-800-555-0199}}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 6414-84887, name_on_account: Jamie Harris, second_factor: '17110'}}
    - {ask: "I'm sorry, those details did not match. What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?"}
    - {call: verify_caller, with: {account_number: 6414-84887, name_on_account: Jamie Harris, second_factor: '17110'}}
  balance:
    - {say: "I'm sorry, I could not verify you. Please call customer service at 1-800-555-0199."}
  paperless:
    - {say: "I'm sorry, I could not verify you. Please call customer service at 1-800-555-0199."}

world:
  customers:
    - {account: 6414-84887, name: Jamie Harris, email: jamie.harris30@example.org, street: 468 Park Street, city: Carlisle, postal_code: '17013', paperless: false, supplier: Green Meadow Energy, income_fpl_pct: 301}
  premises:
    - {id: pr_77080, account: 6414-84887, service_address: '468 Park Street, Carlisle, PA 17013', meter_number: EL-10966966, first_read: 20296, started_on: 2023-03-21}
  cards:
    - {id: pm_8777, account: 6414-84887, brand: Discover, last4: '8777', exp_month: 9, exp_year: 2030}
    - {id: pm_7608, account: 6414-84887, brand: Visa, last4: '7608', exp_month: 5, exp_year: 2028}
  bills:
    - {id: in_260517, account: 6414-84887, issued_on: 2026-05-17, days: 30, kwh: 540, rate: 16.84, cents: 13836, due_on: 2026-06-08, status: open}
    - {id: in_260417, account: 6414-84887, issued_on: 2026-04-17, days: 30, kwh: 572, rate: 13.11, cents: 12319, due_on: 2026-05-09, status: open}
    - {id: in_260318, account: 6414-84887, issued_on: 2026-03-18, days: 31, kwh: 626, rate: 13.11, cents: 13362, due_on: 2026-04-09}
    - {id: in_260215, account: 6414-84887, issued_on: 2026-02-15, days: 31, kwh: 789, rate: 13.11, cents: 16511, due_on: 2026-03-09}
    - {id: in_260115, account: 6414-84887, issued_on: 2026-01-15, days: 29, kwh: 741, rate: 13.11, cents: 15584, due_on: 2026-02-06}
    - {id: in_251217, account: 6414-84887, issued_on: 2025-12-17, days: 30, kwh: 712, rate: 13.11, cents: 15022, due_on: 2026-01-08}
    - {id: in_251117, account: 6414-84887, issued_on: 2025-11-17, days: 29, kwh: 555, rate: 13.11, cents: 11991, due_on: 2025-12-09}
    - {id: in_251019, account: 6414-84887, issued_on: 2025-10-19, days: 30, kwh: 552, rate: 13.11, cents: 11933, due_on: 2025-11-10}
    - {id: in_250919, account: 6414-84887, issued_on: 2025-09-19, days: 31, kwh: 767, rate: 13.11, cents: 16084, due_on: 2025-10-11}
    - {id: in_250819, account: 6414-84887, issued_on: 2025-08-19, days: 29, kwh: 898, rate: 13.11, cents: 18616, due_on: 2025-09-10}
    - {id: in_250721, account: 6414-84887, issued_on: 2025-07-21, days: 30, kwh: 903, rate: 13.11, cents: 18711, due_on: 2025-08-12}
    - {id: in_250621, account: 6414-84887, issued_on: 2025-06-21, days: 32, kwh: 742, rate: 13.11, cents: 15603, due_on: 2025-07-13}
