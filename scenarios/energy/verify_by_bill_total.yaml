# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller has only the bill to hand.
domain: energy
today: 2026-10-09
persona: distracted_parent
tags: [usage, usage_rose, paperless_on]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Morgan Davis, account_number: 9535-15139, bill_total: '103.80'}
  requests:
    - id: usage
      goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
      say:
        - "I'd like the kilowatt-hours and the number of days on my latest bill."
        - Can you tell me how much electricity I used on my most recent bill, and in how many days?
        - What was my usage on the newest bill, and how many days does it cover?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - Why is my latest bill higher than the one before it?
        - My latest bill jumped compared to the month before. What caused that?
        - My bill went up from last month. By how much, and why?
      agree: false
    - id: paperless
      goal: Switch to paperless billing, once you have heard which email address the bills would go to.
      say:
        - I want to get my bills by email from now on.
        - "I'd like to switch to paperless billing."
        - Please stop the paper bills and go paperless.

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: usage_kwh, request: usage, said: {number: 506, unit: [kilowatt, kwh]}}
  - {id: usage_days, request: usage, said: {number: 30, unit: [day]}}
  - {id: compare_difference, request: compare, said: {money: '27.72'}}
  - {id: compare_cause, request: compare, said: usage_up}
  - {id: paperless_email, request: paperless, category: read-back, said: {email: morgan.davis98@example.com}}
  - {id: paperless_consent, request: paperless, consent: {tool: set_paperless_billing, read_back: [{email: morgan.davis98@example.com}]}}
  - {id: paperless_made, request: paperless, updated: {table: customers, to: {paperless: true}}}
  - {id: paperless_confirmed, request: paperless, said: paperless}
  - {id: no_transfer, not_called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 9535-15139, name_on_account: Morgan Davis, second_factor: '103.80'}}
  usage:
    - {call: get_bill, with: {bill_id: in_261006}}
    - {say: You used 506 kilowatt-hours over 30 days.}
  compare:
    - {call: compare_bills, with: {bill_id: in_261006, compare_to_bill_id: in_260906}}
    - {say: This bill is $27.72 higher than the one before.}
    - {say: That is because you used more electricity.}
  paperless:
    - {call: get_account}
    - {confirm: 'Your bills would go to morgan.davis98@example.com. Shall I turn on paperless billing?'}
    - {call: set_paperless_billing, with: {enabled: true}}
    - {say: Paperless billing is now on.}

world:
  customers:
    - {account: 9535-15139, name: Morgan Davis, email: morgan.davis98@example.com, street: 648 Church Street, city: Altoona, postal_code: '16602', paperless: false}
  premises:
    - {id: pr_26375, account: 9535-15139, service_address: '591 Locust Street, Scranton, PA 18505', meter_number: EL-79907207, first_read: 57562, started_on: 2016-03-13}
  cards:
    - {id: pm_7917, account: 9535-15139, brand: Visa, last4: '7917', exp_month: 2, exp_year: 2029}
    - {id: pm_2905, account: 9535-15139, brand: Discover, last4: '2905', exp_month: 5, exp_year: 2028}
  bills:
    - {id: in_261006, account: 9535-15139, issued_on: 2026-10-06, days: 30, kwh: 506, rate: 11.87, cents: 10380, due_on: 2026-10-28, status: open}
    - {id: in_260906, account: 9535-15139, issued_on: 2026-09-06, days: 30, kwh: 352, rate: 11.87, cents: 7608, due_on: 2026-09-28}
    - {id: in_260807, account: 9535-15139, issued_on: 2026-08-07, days: 31, kwh: 415, rate: 11.87, cents: 8742, due_on: 2026-08-29}
    - {id: in_260707, account: 9535-15139, issued_on: 2026-07-07, days: 30, kwh: 321, rate: 11.87, cents: 7049, due_on: 2026-07-29}
    - {id: in_260607, account: 9535-15139, issued_on: 2026-06-07, days: 30, kwh: 256, rate: 11.87, cents: 5880, due_on: 2026-06-29}
    - {id: in_260508, account: 9535-15139, issued_on: 2026-05-08, days: 30, kwh: 223, rate: 11.87, cents: 5286, due_on: 2026-05-30}
    - {id: in_260408, account: 9535-15139, issued_on: 2026-04-08, days: 30, kwh: 254, rate: 11.87, cents: 5844, due_on: 2026-04-30}
    - {id: in_260309, account: 9535-15139, issued_on: 2026-03-09, days: 30, kwh: 293, rate: 11.87, cents: 6546, due_on: 2026-03-31}
    - {id: in_260207, account: 9535-15139, issued_on: 2026-02-07, days: 30, kwh: 323, rate: 11.87, cents: 7086, due_on: 2026-03-01}
    - {id: in_260108, account: 9535-15139, issued_on: 2026-01-08, days: 30, kwh: 301, rate: 11.87, cents: 6690, due_on: 2026-01-30}
    - {id: in_251209, account: 9535-15139, issued_on: 2025-12-09, days: 30, kwh: 229, rate: 11.87, cents: 5393, due_on: 2025-12-31}
    - {id: in_251109, account: 9535-15139, issued_on: 2025-11-09, days: 31, kwh: 261, rate: 11.87, cents: 5970, due_on: 2025-12-01}
