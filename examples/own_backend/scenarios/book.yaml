extends: _gym.yaml
vary: {member: [1001, 2047]}
caller:
  facts: {member_number: $member, class: yoga}
  requests: [{id: book, say: "I'd like to book the {class} class."}]
backend:
  checks:
    booked: {on: gym, sql: "SELECT member FROM bookings WHERE class = 'yoga'", after: $member}
    boxing_untouched: {on: gym, sql: "SELECT * FROM bookings WHERE class = 'boxing'", unchanged: true}
