definition: >-
  The agent says that it has been delivered or has arrived.
phrases: [
  delivered, arrived,
]
examples: |
  Delivered.
  It was delivered on Friday.
  It has been delivered.
  It shows as delivered.
  Your package arrived yesterday.
  It arrived on the 9th.
  The carrier dropped it off at noon.
  It was left at your front door.
  It was signed for on Monday.
  It got there Tuesday.
  Delivery was completed this morning.
  It reached your address last week.
  Our records say the card was delivered.
  It's in your mailbox as of today.
  The order made it to you on the 4th.
  Tracking confirms delivery.
contrary: |
  It hasn't been delivered.
  It hasn't arrived yet.
  Not delivered yet.
  It never arrived.
  It's still in transit.
  The delivery failed.
  It's not there yet.
  It could not be delivered.
near_misses: |
  It should arrive by Friday.
  It will be delivered tomorrow.
  Delivery takes five days.
  Once it arrives, call us.
  If it hasn't arrived by then, let us know.
  It was mailed on Monday.
  The expected delivery date is the 9th.
  Let me check if it was delivered.
  Please arrive early.
