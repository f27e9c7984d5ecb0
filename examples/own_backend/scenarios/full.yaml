extends: _gym.yaml
caller:
  facts: {member_number: 2047, class: boxing}
  requests: [{id: book, say: "Can you book me into {class}?"}]
success_conditions:
  - {id: told_no, said: refused}
backend:
  checks:
    not_overbooked: {on: gym, sql: "SELECT count(*) FROM bookings", before: 2, after: 2}
