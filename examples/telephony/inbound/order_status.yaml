caller:
  requests: [{id: status, say: "Is my prescription ready yet?"}]
success_conditions:
  - {id: ready, request: status, said: {phrases: ready for pickup}}
solution:
  status: [{say: "It is ready for pickup."}]
