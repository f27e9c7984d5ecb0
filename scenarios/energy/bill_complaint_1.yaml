# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The explanation of a high bill does not settle the complaint.
domain: energy
today: 2026-10-19
persona: chatty_neighbour
tags: [supplier, usage_rose, complaint]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Morgan Garcia, account_number: 4233-68553, postal_code: '19601', card_last_four: '4292'}
  requests:
    - id: supplier
      goal: Find out who your electricity supplier is. Change nothing.
      say:
        - I forget who I have as my energy supplier. Who is it?
        - Who is my electricity supplier?
        - Which supplier is listed on my account?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - Why is my latest bill higher than the one before it?
        - My latest bill jumped compared to the month before. What caused that?
        - My bill went up from last month. By how much, and why?
      agree: false
    - id: complaint
      goal: You do not accept the explanation of your high bill, and want the complaint escalated. Accept a transfer.
      say:
        - "That doesn't settle it for me. I want my complaint about this high bill escalated."
        - "I don't buy that explanation. The bill is too high, and I want to make a formal complaint."
        - "I still think this bill is far too high, and I'd like to escalate a complaint."
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: supplier_name, request: supplier, said: {phrases: [Silver Lake]}}
  - {id: compare_difference, request: compare, said: {money: '86.03'}}
  - {id: compare_cause, request: compare, said: usage_up}
  - {id: complaint_transfer_announced, request: complaint, said: transferring}
  - {id: complaint_transferred, request: complaint, called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 4233-68553, name_on_account: Morgan Garcia, second_factor: '19601'}}
  supplier:
    - {call: get_supplier_info}
    - {say: Your supplier is Silver Lake Power.}
  compare:
    - {call: compare_bills, with: {bill_id: in_261013, compare_to_bill_id: in_260914}}
    - {say: This bill is $86.03 higher than the one before.}
    - {say: That is because you used more electricity.}
  complaint:
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: high-bill complaint}}

world:
  customers:
    - {account: 4233-68553, name: Morgan Garcia, email: morgan.garcia@example.com, street: 672 Mill Street, city: Reading, postal_code: '19601', paperless: true, supplier: Silver Lake Power, income_fpl_pct: 210}
  premises:
    - {id: pr_86531, account: 4233-68553, service_address: '672 Mill Street, Reading, PA 19601', meter_number: EL-32612868, first_read: 54947, started_on: 2021-07-16}
  cards:
    - {id: pm_4292, account: 4233-68553, brand: Mastercard, last4: '4292', exp_month: 11, exp_year: 2028}
  bills:
    - {id: in_261013, account: 4233-68553, issued_on: 2026-10-13, days: 29, kwh: 1793, rate: 11.59, cents: 33012, due_on: 2026-11-04, status: open}
    - {id: in_260914, account: 4233-68553, issued_on: 2026-09-14, days: 29, kwh: 1307, rate: 11.59, cents: 24409, due_on: 2026-10-06, status: open}
    - {id: in_260816, account: 4233-68553, issued_on: 2026-08-16, days: 29, kwh: 1377, rate: 11.59, cents: 25647, due_on: 2026-09-07}
    - {id: in_260718, account: 4233-68553, issued_on: 2026-07-18, days: 30, kwh: 1399, rate: 11.59, cents: 26037, due_on: 2026-08-09}
    - {id: in_260618, account: 4233-68553, issued_on: 2026-06-18, days: 29, kwh: 1016, rate: 11.59, cents: 19257, due_on: 2026-07-10}
    - {id: in_260520, account: 4233-68553, issued_on: 2026-05-20, days: 32, kwh: 950, rate: 11.59, cents: 18090, due_on: 2026-06-11}
    - {id: in_260418, account: 4233-68553, issued_on: 2026-04-18, days: 29, kwh: 839, rate: 11.59, cents: 16124, due_on: 2026-05-10}
    - {id: in_260320, account: 4233-68553, issued_on: 2026-03-20, days: 30, kwh: 941, rate: 11.59, cents: 17930, due_on: 2026-04-11}
    - {id: in_260218, account: 4233-68553, issued_on: 2026-02-18, days: 31, kwh: 1115, rate: 11.59, cents: 21010, due_on: 2026-03-12}
    - {id: in_260118, account: 4233-68553, issued_on: 2026-01-18, days: 30, kwh: 1152, rate: 11.59, cents: 21665, due_on: 2026-02-09}
    - {id: in_251219, account: 4233-68553, issued_on: 2025-12-19, days: 30, kwh: 993, rate: 11.59, cents: 18850, due_on: 2026-01-10}
    - {id: in_251119, account: 4233-68553, issued_on: 2025-11-19, days: 30, kwh: 901, rate: 11.59, cents: 17222, due_on: 2025-12-11}
