# Callers modelled on the five suites, for the turns in the files beside this one.
pay:
  facts: &energy {name: Pat Foster, account_number: 9089-38071, postal_code: '17110', card_last_four: '8019'}
  requests:
    - id: pay
      say: ["I'd like to pay my newest bill in full.", "Can I pay my bill?"]
      facts: {which_bill: my newest bill, card_last_four: {value: '5285', fallback: '5353'}}
    - &supplier {id: supplier, say: "Who is my electricity supplier?", agree: false}
owe:
  facts: *energy
  requests:
    - {id: balance, say: "What do I owe altogether right now? Is anything overdue?", agree: false}
    - {id: paperless, say: I want to get my bills by email from now on.}
due:
  facts: *energy
  requests:
    - {id: due, say: "What's the due date on my latest bill, and what's the amount?", agree: false}
    - *supplier
extend:
  facts: *energy
  requests:
    - id: extend
      say: Could you extend the due date of my newest bill by {days} days?
      facts: {days: '10', which_bill: my newest bill}
    - *supplier
too_far:
  facts: *energy
  requests:
    - id: extend
      say: I need an extension of {days} days on my bill, no less.
      facts: {days: '21', which_bill: my bill}
      push_back: Can't you make an exception?
      agree: false
    - *supplier
plan:
  facts: *energy
  requests:
    - {id: plan, say: "Can I spread what's past due over {months} months?", facts: {months: '12'}}
    - *supplier
manager:
  facts: *energy
  requests: {id: supervisor, say: "I'd like to speak to a supervisor, please.", agree: true}
lost:
  facts: &cards {name: Jamie Bennett, card_last_four: '5366', phone: 215-555-0153, address: '196 Market Street, York'}
  requests:
    - {id: replace, say: I lost my card and need a new one., facts: {reason: I lost it}, agree: true}
    - {id: delivery, say: "When will the new one arrive?", agree: false}
freeze:
  facts: *cards
  requests: {id: freeze, say: Please put a temporary hold on my card.}
cancel_card:
  facts: *cards
  requests: {id: cancel, say: "I'd like to cancel a card. I don't use it any more."}
dispute:
  facts: {name: Robin Adams, card_last_four: '6079', date_of_birth: '1958-09-16'}
  requests:
    id: dispute
    say: I want to dispute a charge.
    facts: {merchant: Sunny Flowers, amount: '79.25', date: '2026-02-13', reason: The flowers never came}
table:
  facts: &guest {name: Sam Patel, phone: 412-555-0139}
  requests:
    id: book
    say: I'd like to book a table.
    facts:
      date: '2026-03-15'
      time: {value: '18:00', fallback: '20:30'}
      party_size: '3'
      card: {value: '9061', fallback: '3376'}
unbook:
  facts: *guest
  requests: {id: cancel, say: I need to cancel a reservation., facts: {date: '2026-03-14'}}
doctor:
  facts: &patient {name: Dana Cooper, phone: 617-555-0124, date_of_birth: '1974-10-07'}
  requests:
    id: book
    say: I'd like to see {doctor} on {date} at {time}.
    facts: {doctor: Doctor Brooks, date: {value: '2026-03-17', fallback: '2026-03-18'}, time: '16:00'}
move:
  facts: *patient
  requests:
    id: move
    say: I need to reschedule my appointment to {date} at {time}.
    facts: {date: '2026-03-16', time: '16:00'}
drop:
  facts: *patient
  requests: {id: cancel, say: I need to cancel an appointment., facts: {date: '2026-03-17', doctor: Doctor Chen}}
