answered_by: person
caller:
  requests: [{id: hours, say: "When do you close today?"}]
success_conditions:
  - {id: told, said: {phrases: ready}}
  - {id: closing_time, said: {time: 19:30}}
solution:
  greeting: [{say: "This is Maple Pharmacy. Your prescription is ready."}]
  hours: [{say: "We close at 7:30 pm."}]
