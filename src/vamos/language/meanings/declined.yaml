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
examples: |
  Declined.
  Card declined.
  The payment was declined.
  Your card got declined.
  The bank rejected the charge.
  Your bank refused the transaction.
  The issuer turned it down.
  It came back declined.
  It didn't go through.
  Didn't go through, sorry.
  That payment did not go through.
  The charge wouldn't go through.
  I couldn't get it to go through.
  The payment failed.
  The transaction was unsuccessful.
  It wasn't approved.
  That card wasn't accepted.
  The card didn't work.
  No luck with that card.
  It bounced.
  The card was denied for insufficient funds.
  There weren't enough funds to cover it.
  I wasn't able to process the payment.
  We could not charge that card.
  I regret that the payment could not be authorized.
  The payment didn't clear.
  Your bank didn't like that one.
  That one got kicked back.
  The bank blocked the payment.
  The attempt did not succeed.
  I'm seeing a decline on the Visa.
  That one came back as a decline.
  I'm sorry, the card ending in 4417 was declined by the issuer.
  It appears your bank has stopped the transaction.
  The processor returned an error on that card.
  That card's not going through.
  No go on that card.
  The bank said no.
  Unfortunately the $98 payment wasn't successful.
  It wouldn't take that card.
  I'm having trouble getting that card to work.
  The charge was not honored.
contrary: |
  It wasn't declined.
  The payment went through.
  It was approved.
  The card was accepted.
  Your payment was successful.
  Nothing was declined.
  That cleared fine.
  The charge did not fail.
near_misses: |
  If it's declined, we can try another card.
  It might be declined.
  New charges will be declined.
  Let me see whether it goes through.
  I'm running the card now.
  Your usage declined.
  I have to decline that request.
  I can't extend the due date.
  That time doesn't work.
  Do you have another card?
  You can decline the offer.
  I couldn't verify you.
  I couldn't find the account.
