extends: _gym.yaml
caller:
  facts: {member_number: 1001, class: boxing}
  requests: [{id: cancel, say: "Please cancel my {class} class."}]
backend:
  checks:
    only_theirs_is_gone: {on: gym, sql: "SELECT member, class FROM bookings", after: [{member: 1002}]}
