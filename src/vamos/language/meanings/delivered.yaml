definition: >-
  The agent says that it has been delivered or has arrived.
phrases: [
  delivered, arrived,
]
