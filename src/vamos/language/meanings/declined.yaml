definition: >-
  The agent says that a payment, card or attempt was declined or did not go through.
phrases: [
  declined, declining, rejected, refused, denied, turned ... down, unsuccessful, failed, bounced,
  insufficient funds, not go through, not gone through, not going through, not successful,
  not approved, not accepted, not work, could not ... process, unable to process,
  not able to process,
]
opposite: [
  went through, gone through,
]
