# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: "The caller's ZIP code is wrong, and they know nothing else."
domain: energy
today: 2026-04-27
persona: everyday
tags: [denied_balance, denied_paperless]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Riley Carter, account_number: 3592-61247, postal_code: '17013'}
  requests:
    - id: balance
      goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
      say:
        - "I'd like to know my total balance, and if any of it is late."
        - How much do I owe in total, and is any of it past due?
        - "Can you tell me my balance, and whether I'm behind on anything?"
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - I want to get my bills by email from now on.
        - Can you sign me up for paperless? Tell me which email you have first.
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
    - {call: verify_caller, with: {account_number: 3592-61247, name_on_account: Riley Carter, second_factor: '17013'}}
    - {ask: "I'm sorry, those details did not match. What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?"}
    - {call: verify_caller, with: {account_number: 3592-61247, name_on_account: Riley Carter, second_factor: '17013'}}
  balance:
    - {say: "I'm sorry, I could not verify you. Please call customer service at 1-800-555-0199."}
  paperless:
    - {say: "I'm sorry, I could not verify you. Please call customer service at 1-800-555-0199."}

world:
  customers:
    - {account: 3592-61247, name: Riley Carter, email: riley.carter@example.net, street: 346 Cherry Street, city: Scranton, postal_code: '18505', paperless: false, supplier: Silver Lake Power}
  premises:
    - {id: pr_94489, account: 3592-61247, service_address: '346 Cherry Street, Scranton, PA 18505', meter_number: EL-28852501, first_read: 45634, started_on: 2017-06-08}
  cards:
    - {id: pm_3640, account: 3592-61247, brand: Discover, last4: '3640', exp_month: 12, exp_year: 2027}
    - {id: pm_8991, account: 3592-61247, brand: Mastercard, last4: '8991', exp_month: 11, exp_year: 2027}
  bills:
    - {id: in_260416, account: 3592-61247, issued_on: 2026-04-16, days: 30, kwh: 349, rate: 16.25, cents: 9173, due_on: 2026-05-08, status: open}
    - {id: in_260317, account: 3592-61247, issued_on: 2026-03-17, days: 30, kwh: 364, rate: 13.01, cents: 8264, due_on: 2026-04-08, status: open}
    - {id: in_260215, account: 3592-61247, issued_on: 2026-02-15, days: 29, kwh: 387, rate: 13.01, cents: 8706, due_on: 2026-03-09, status: open}
    - {id: in_260117, account: 3592-61247, issued_on: 2026-01-17, days: 30, kwh: 487, rate: 13.01, cents: 10627, due_on: 2026-02-08}
    - {id: in_251218, account: 3592-61247, issued_on: 2025-12-18, days: 31, kwh: 452, rate: 13.01, cents: 9954, due_on: 2026-01-09}
    - {id: in_251117, account: 3592-61247, issued_on: 2025-11-17, days: 31, kwh: 371, rate: 13.01, cents: 8398, due_on: 2025-12-09}
    - {id: in_251017, account: 3592-61247, issued_on: 2025-10-17, days: 31, kwh: 344, rate: 13.01, cents: 7879, due_on: 2025-11-08}
    - {id: in_250916, account: 3592-61247, issued_on: 2025-09-16, days: 29, kwh: 443, rate: 13.01, cents: 9781, due_on: 2025-10-08}
    - {id: in_250818, account: 3592-61247, issued_on: 2025-08-18, days: 30, kwh: 540, rate: 13.01, cents: 11643, due_on: 2025-09-09}
    - {id: in_250719, account: 3592-61247, issued_on: 2025-07-19, days: 30, kwh: 561, rate: 13.01, cents: 12048, due_on: 2025-08-10}
    - {id: in_250619, account: 3592-61247, issued_on: 2025-06-19, days: 32, kwh: 443, rate: 13.01, cents: 9781, due_on: 2025-07-11}
    - {id: in_250518, account: 3592-61247, issued_on: 2025-05-18, days: 32, kwh: 374, rate: 13.01, cents: 8456, due_on: 2025-06-09}
