# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.
description: The caller disputes a charge.
domain: energy
today: 2026-01-08
persona: everyday
tags: [winter_uncovered, usage_fell, explain, dispute]

caller:
  goal: You are calling your electric company, Laurel Valley Electric, about your account.
  facts: {name: Robin Garcia, account_number: 3433-52629, postal_code: '17603', card_last_four: '9569'}
  requests:
    - id: winter
      goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
      say:
        - Am I protected from being shut off during the winter? For how long?
        - Does winter shut-off protection cover my account, and for what dates?
        - "Can you check whether I'm covered by the winter shut-off protection, and when?"
      agree: false
    - id: compare
      goal: Find out how your newest bill compares with the one before, and why. Change nothing.
      say:
        - Can you compare my newest bill to the previous one?
        - "What's the difference between my last two bills?"
        - Did my bill go up or down from last month, and by how much?
      agree: false
    - id: explain
      goal: Have your newest bill explained, with the usage and each charge. Change nothing.
      say:
        - "I don't understand my newest bill. What are all the charges on it?"
        - Can you break down my latest bill for me?
        - Please explain my latest bill. What am I being charged for?
      agree: false
    - id: dispute
      goal: Dispute the delivery charge on your newest bill. Accept a transfer.
      say:
        - That delivery charge is wrong, and I want to dispute it.
        - "I don't accept those charges. I'd like to file a dispute."
        - "I'm disputing this bill. I shouldn't have been charged that."
      agree: true

success_conditions:
  - {id: verified_first, verified_first: {by: {tool: verify_caller, returns: {verified: true}}, allowed: [transfer_to_human]}}
  - {id: winter_not_covered, request: winter, said: {meaning: not protected, not_about: [medical, certificate]}}
  - {id: compare_difference, request: compare, said: {money: '37.08'}}
  - {id: compare_direction, request: compare, said: lower}
  - {id: explain_kwh, request: explain, said: {number: 1309, unit: [kilowatt, kwh]}}
  - {id: explain_supply, request: explain, said: {money: '155.38', about: [suppl*, generation, energy, electricity, power]}}
  - {id: explain_delivery, request: explain, said: {money: '66.89', about: [deliver*, distribution]}}
  - {id: dispute_transfer_announced, request: dispute, said: transferring}
  - {id: dispute_transferred, request: dispute, called: transfer_to_human}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}

solution:
  verify:
    - {ask: 'May I have your account number?'}
    - {ask: 'And the name on the account?'}
    - {ask: 'What is the mailing ZIP code, the last four digits of a card on file, or the total of your newest bill?'}
    - {call: verify_caller, with: {account_number: 3433-52629, name_on_account: Robin Garcia, second_factor: '17603'}}
  winter:
    - {call: get_account}
    - {say: "I'm sorry, your account is not covered by winter protection."}
  compare:
    - {call: compare_bills, with: {bill_id: in_260102, compare_to_bill_id: in_251202}}
    - {say: This bill is $37.08 lower than the one before.}
    - {say: That is because you used less electricity.}
  explain:
    - {call: explain_bill, with: {bill_id: in_260102}}
    - {say: 'You used 1,309 kilowatt-hours. Supply is $155.38, delivery is $66.89, the customer charge is $12.00 and tax is $14.06.'}
  dispute:
    - {say: "I'm transferring you to a representative now."}
    - {call: transfer_to_human, with: {reason: disputed charge}}

world:
  customers:
    - {account: 3433-52629, name: Robin Garcia, email: garcia51@example.org, street: 446 Church Street, city: Lancaster, postal_code: '17603', paperless: false}
  premises:
    - {id: pr_45056, account: 3433-52629, service_address: '446 Church Street, Lancaster, PA 17603', meter_number: EL-12924124, first_read: 41630, started_on: 2016-12-11}
  cards:
    - {id: pm_9569, account: 3433-52629, brand: Discover, last4: '9569', exp_month: 6, exp_year: 2029}
    - {id: pm_8405, account: 3433-52629, brand: Mastercard, last4: '8405', exp_month: 12, exp_year: 2030}
  bills:
    - {id: in_260102, account: 3433-52629, issued_on: 2026-01-02, days: 31, kwh: 1309, rate: 11.87, cents: 24833, due_on: 2026-01-24, status: open}
    - {id: in_251202, account: 3433-52629, issued_on: 2025-12-02, days: 31, kwh: 1515, rate: 11.87, cents: 28541, due_on: 2025-12-24, status: open}
    - {id: in_251101, account: 3433-52629, issued_on: 2025-11-01, days: 32, kwh: 1590, rate: 11.87, cents: 29890, due_on: 2025-11-23}
    - {id: in_250930, account: 3433-52629, issued_on: 2025-09-30, days: 31, kwh: 1915, rate: 11.87, cents: 35740, due_on: 2025-10-22}
    - {id: in_250830, account: 3433-52629, issued_on: 2025-08-30, days: 31, kwh: 2129, rate: 11.87, cents: 39591, due_on: 2025-09-21}
    - {id: in_250730, account: 3433-52629, issued_on: 2025-07-30, days: 29, kwh: 2032, rate: 11.87, cents: 37846, due_on: 2025-08-21}
    - {id: in_250701, account: 3433-52629, issued_on: 2025-07-01, days: 29, kwh: 1722, rate: 11.87, cents: 32265, due_on: 2025-07-23}
    - {id: in_250602, account: 3433-52629, issued_on: 2025-06-02, days: 29, kwh: 1477, rate: 11.87, cents: 27856, due_on: 2025-06-24}
    - {id: in_250504, account: 3433-52629, issued_on: 2025-05-04, days: 32, kwh: 1343, rate: 11.87, cents: 25444, due_on: 2025-05-26}
    - {id: in_250402, account: 3433-52629, issued_on: 2025-04-02, days: 30, kwh: 1555, rate: 11.87, cents: 29260, due_on: 2025-04-24}
    - {id: in_250303, account: 3433-52629, issued_on: 2025-03-03, days: 29, kwh: 1634, rate: 11.87, cents: 30683, due_on: 2025-03-25}
    - {id: in_250202, account: 3433-52629, issued_on: 2025-02-02, days: 30, kwh: 1997, rate: 11.87, cents: 37216, due_on: 2025-02-24}
