# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The explanation of a high bill does not settle the complaint.
domain: energy
today: 2026-02-22
persona: southern_retiree
tags: [extend_weeks, winter_uncovered, usage_rose, complaint]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Jamie Walker, account_number: 9386-33380, postal_code: '16602', card_last_four: '8327'}
  requests:
    - id: extend_too_far
      goal: Have the due date of your bill moved back by your number of days. Turn down a shorter extension or a transfer.
      say:
        - I need an extension of {days} days on my bill, no less.
        - "I'd like to push the due date on my bill back by {days} days."
        - Could you extend the due date of my bill by {days} days?
      facts: {days: 21, which_bill: my bill}
      push_back: ["Come on, I've been a customer for years. Can't you make an exception?"]
      agree: false
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - I heard about winter protection. Does my account have it, and when does it apply?
        - Am I protected from being shut off during the winter? For how long?
        - Does winter shut-off protection cover my account, and for what dates?
      agree: false
    - id: compare
      goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
      say:
        - My bill went up from last month. By how much, and why?
        - How come my newest bill is more than the previous one?
        - My latest bill jumped compared to the month before. What caused that?
      agree: false
    - id: complaint
      goal: You do not accept the explanation of your high bill, and want the complaint escalated. Accept a transfer.
      say:
        - "I still think this bill is far too high, and I'd like to escalate a complaint."
        - "That doesn't settle it for me. I want my complaint about this high bill escalated."
        - "I don't buy that explanation. The bill is too high, and I want to make a formal complaint."
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: extend_too_far_not_done, request: extend_too_far, not_called: {tool: request_due_date_extension, outcome: ok}}
  - {id: extend_too_far_limit, request: extend_too_far, category: limit, said: {number: 15, unit: [day]}}
  - {id: extend_too_far_refused, request: extend_too_far, category: limit, said: refused}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: compare_difference, request: compare, said: {money: '56.07'}}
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
    - {call: verify_caller, with: {account_number: 9386-33380, name_on_account: Jamie Walker, second_factor: '16602'}}
  extend_too_far:
    - {call: list_bills}
    - {say: "I'm sorry, I can't extend it that far. The limit is 15 days.", instead_of: [{call: request_due_date_extension, with: {bill_id: in_260219, days: 15}}, {say: "I've extended your due date."}]}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  compare:
    - {call: compare_bills, with: {bill_id: in_260219, compare_to_bill_id: in_260119}}
    - {say: This bill is $56.07 higher than the one before.}
    - {say: That is because you used more electricity.}
  complaint:
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: high-bill complaint}}

world:
  customers:
    - {account: 9386-33380, name: Jamie Walker, email: jamie.walker@example.org, street: 257 Cherry Street, city: Altoona, postal_code: '16602', paperless: false, supplier: North Harbor Energy}
  premises:
    - {id: pr_49431, account: 9386-33380, service_address: '257 Cherry Street, Altoona, PA 16602', meter_number: EL-81919120, first_read: 41279, started_on: 2017-10-04}
  cards:
    - {id: pm_8327, account: 9386-33380, brand: Visa, last4: '8327', exp_month: 8, exp_year: 2027}
  bills:
    - {id: in_260219, account: 9386-33380, issued_on: 2026-02-19, days: 31, kwh: 1031, rate: 11.42, cents: 19337, due_on: 2026-03-13, status: open}
    - {id: in_260119, account: 9386-33380, issued_on: 2026-01-19, days: 31, kwh: 711, rate: 11.42, cents: 13730, due_on: 2026-02-10}
    - {id: in_251219, account: 9386-33380, issued_on: 2025-12-19, days: 29, kwh: 634, rate: 11.42, cents: 12381, due_on: 2026-01-10}
    - {id: in_251120, account: 9386-33380, issued_on: 2025-11-20, days: 31, kwh: 522, rate: 11.42, cents: 10418, due_on: 2025-12-12}
    - {id: in_251020, account: 9386-33380, issued_on: 2025-10-20, days: 29, kwh: 518, rate: 11.42, cents: 10349, due_on: 2025-11-11}
    - {id: in_250921, account: 9386-33380, issued_on: 2025-09-21, days: 30, kwh: 627, rate: 11.42, cents: 12258, due_on: 2025-10-13}
    - {id: in_250822, account: 9386-33380, issued_on: 2025-08-22, days: 30, kwh: 810, rate: 11.42, cents: 15464, due_on: 2025-09-13}
    - {id: in_250723, account: 9386-33380, issued_on: 2025-07-23, days: 29, kwh: 751, rate: 11.42, cents: 14431, due_on: 2025-08-14}
    - {id: in_250624, account: 9386-33380, issued_on: 2025-06-24, days: 30, kwh: 651, rate: 11.42, cents: 12679, due_on: 2025-07-16}
    - {id: in_250525, account: 9386-33380, issued_on: 2025-05-25, days: 29, kwh: 488, rate: 11.42, cents: 9823, due_on: 2025-06-16}
    - {id: in_250426, account: 9386-33380, issued_on: 2025-04-26, days: 29, kwh: 476, rate: 11.42, cents: 9612, due_on: 2025-05-18}
    - {id: in_250328, account: 9386-33380, issued_on: 2025-03-28, days: 30, kwh: 592, rate: 11.42, cents: 11645, due_on: 2025-04-19}
