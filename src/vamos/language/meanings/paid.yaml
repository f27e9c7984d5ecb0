definition: >-
  The agent says that a payment has been made or a bill is paid.
change: true
phrases: [
  paid, charged, settled, went through, gone through, processed ... payment, made ... payment,
  taken ... payment, took ... payment, received ... payment, payment ... processed,
  payment ... successful, payment ... complete, payment ... approved, payment ... received,
  payment ... accepted, payment ... confirmed, payment ... posted, payment ... made,
]
opposite: [
  unpaid, still outstanding,
]
examples: |
  Paid.
  That's paid.
  Paid in full.
  Your bill is now paid.
  That bill was paid on the 5th.
  The bill has been settled.
  Payment made.
  Payment's in.
  Payment received.
  Your payment went through.
  The $80 went through on your Visa.
  It's gone through.
  Your payment of $120.50 has been processed.
  The payment was successful.
  The payment was approved.
  Your payment has posted.
  The transaction is complete.
  I've processed your payment.
  I've taken the payment.
  I took $60 from the card ending 4417.
  I've charged your Mastercard.
  Your card was charged $35.
  I ran the card and it cleared.
  I put $50 on your Visa.
  I was able to process the payment.
  We've received your $98.
  The $40 has been applied to your balance.
  That clears the overdue bill.
  You're paid up now.
  Thank you for your payment.
  Your remittance has been duly recorded.
  That's the bill taken care of.
  The charge has been approved.
  Approved, $98 on the Visa.
  Your payment of $214.07 on the card ending in 4417 was processed successfully, confirmation number 8812.
  $98 paid.
  Charged $98.
  That's $50 paid toward your balance.
  The card went through.
  It cleared.
  Got your payment.
  Payment confirmed.
  Your account has been credited with the payment.
  The overdue amount is now settled.
  I've put that payment through for you.
  You're square.
  That bill's cleared.
  You're all paid up now.
  Thanks for that payment.
contrary: |
  It hasn't been paid.
  That bill is unpaid.
  It's still outstanding.
  The payment didn't go through.
  The payment was declined.
  Your payment failed.
  No payment was taken.
  Your card wasn't charged.
  I haven't charged anything.
  I couldn't process the payment.
  We haven't received a payment.
  The payment was not successful.
  The bill has yet to be paid.
  It remains unpaid.
  That's still owing.
  Nothing's been charged.
near_misses: |
  I can take a payment.
  I'll charge $80 to your Visa.
  I'm processing the payment now.
  Your card will be charged.
  Once it's paid, the fee stops.
  It needs to be paid by Friday.
  How much would you like to pay?
  That's a payment of $50 on the Visa.
  The payment is due on the 3rd.
  Your first payment is on April 1st.
  Your payment plan is set up.
  You can pay online.
  I went through your bills.
  The minimum payment is $25.
  It's nearly paid off.
  You'll be charged on the first.
  The late fee is charged after ten days.
  Bills can be paid by card.
  It should have been paid by the 3rd.
  Your extension was approved.
  The plan is confirmed.
  Call back once it's paid.
  You went through 700 kilowatt hours.
  I'll tell you when it's been paid.
  The amount to be charged is $80.
  Please make the payment online.
