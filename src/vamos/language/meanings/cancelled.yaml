definition: >-
  The agent says that it is cancelled or closed.
change: true
rivals: [active, frozen]
phrases: [
  cancelled, called off, closed, deactivated, cancellation ... confirmed,
  cancellation ... complete, cancellation ... through, cancellation ... processed,
]
