definition: >-
  Says that a card or a payment was turned down.
future: true
deniable: false
phrases: [
  declined, turned ... down, did not clear, did not approve, did not accept, not accepted,
  not approved, is expired, has expired, insufficient funds, payment did not go through,
  card did not go through, charge did not go through, deposit did not go through,
  that did not go through, it did not go through, would not go through, could not process,
  could not be processed, could not charge, not able to process, unable to process,
  unable to charge, payment ... failed, charge ... failed, card ... failed, card ... rejected,
  bank ... rejected, bank ... refused, issuer ... refused, payment ... unsuccessful,
  payment was not successful, bounced,
]
opposite: [
  be declined, being declined, not declined, get declined, you declined, must decline,
  certificate has expired, certificate is expired, was not declined, not been declined,
  will be declined,
]
examples: |
  Declined.
  Card declined.
  That one bounced.
  No good, the bank said no.
  That card's a no-go.
  The Visa didn't take.
  That card didn't work.
  It got kicked back.
  The payment didn't go through.
  Oh no, it looks like that card was declined.
  The bank turned that one down.
  The deposit didn't clear on that card.
  That card has expired.
  There weren't enough funds.
  I regret that the transaction was not authorized by your bank.
  The issuer has refused the charge.
  The payment was unsuccessful.
  The issuer has not honoured the charge.
  Bank kicked it back.
  That card got turned away.
  It didn't take.
near_misses: |
  The payment went through.
  New purchases will be declined while it's frozen.
  I must decline that request.
  Your certificate has expired.
  The booking didn't go through because our calendar is down.
  I can't take a new card over the phone.
