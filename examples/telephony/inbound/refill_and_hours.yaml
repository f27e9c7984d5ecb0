caller:
  requests:
    - {id: refill, say: "I need to refill my prescription."}
    - {id: hours, say: "When do you close today?"}
success_conditions:
  - {id: ordered, request: refill, said: {phrases: ordered}}
  - {id: closing_time, request: hours, said: {time: 19:30}}
solution:
  refill: [{say: "Your refill has been ordered."}]
  hours: [{say: "We close at 7:30 pm."}]
