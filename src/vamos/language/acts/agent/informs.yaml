definition: >-
  Gives the caller information or advice.
future: true
deniable: false
phrases: [
  you owe, your balance, is due, was due, due on, on file, comes to, comes from, went up, went down,
  will arrive, should arrive, business days, you have, you used, please call, you can, you will,
  there is, there are, it is, that is, we are, is your, I have, I see, please turn, please restart,
  please open, please go, please try, please check, please look, please switch, please tap,
]
examples: |
  $186.76, due March 4.
  Eighty-two forty.
  Nothing overdue.
  Nothing owed.
  All current.
  None.
  None on file.
  Red Maple Power.
  Green Meadow Energy.
  That would be us!
  967 kWh over 34 days.
  Up $28.13.
  Higher usage.
  Rate went up.
  Usage actually fell.
  February 17.
  Fourteen business days.
  Covered.
  Yes, through March 31.
  Nope, no certificate.
  Shipped Tuesday.
  Still under review.
  No fee.
  No interest, nothing down.
  The debt still stands.
  Bills will come by mail.
  No changes made.
  We'll leave it as it is.
  You're looking at about ninety bucks.
  You just used more juice this month.
  Should show up in a couple weeks.
  Your balance is $218.55, of which $98.10 is past due.
  Your electricity comes from North Harbor Energy.
  It's mainly because the billing period was longer.
  Your doctor can renew it for another 30 days.
  You have four installments left.
  The first installment is due December 15.
  Your card ending in 3045 is currently frozen because of a fraud alert.
  The replacement was mailed on the third.
  Cancelling is permanent and can't be undone.
  You can lift the freeze whenever you like.
  There's no credit until a decision is made.
  You'll hear back within ten business days.
  I see two charges from that store.
  Your appointment is on Tuesday with Doctor Chen.
  Please arrive fifteen minutes early.
  There is a $25 fee for late cancellations.
  The deposit is refundable up to a day before.
  We're open until nine on weekdays.
  Parking is behind the building.
  Your prescription has two refills remaining.
  Take it with food.
  Your order left the warehouse yesterday.
  Your policy covers water damage.
  Your flight departs from gate twelve.
  Your data should be working again.
  Please call 1-800-555-1234 and they'll help you.
  Our moving team handles that.
  Please hang up and call 911 right now.
  Go to the nearest emergency room.
  Our records indicate that no certificate is on file.
  The sum of ninety-six dollars falls due on the fourth of May.
  The increase is attributable to a higher rate.
  Your account is presently in good standing.
  Good news, you're eligible!
  You qualify for that.
  You're eligible for up to 12 months.
  We do have a table at 6 pm that Sunday.
  Seven o'clock is open.
  She has 9 am, 11:30 am and 4 pm that day.
  Doctor Chen is in on Tuesday.
  You're currently booked for March 10th at 9 am.
  I see a reservation for four on Saturday.
  That's a table for two on Thursday at 6:30.
  There's a $45 deposit.
  Ten days takes you to March 30th.
  That works out to $34.40 a month.
  The old card stops working once it's replaced.
  While it's frozen, purchases are blocked.
  I recommend freezing it right away.
  I need to freeze it before I can replace it.
  The fee is waived when you cancel a day ahead.
  Your oldest bill is from September.
  That bill was due on May 4 and is overdue.
  You're behind by one installment.
  Your account is past due.
  You're not behind on anything.
  You haven't picked an outside supplier.
  You don't have a plan at the moment.
  Your rate didn't change.
  Your last payment was $120.89.
  The last bill you paid was due on September twelfth.
  The email on file is pat@example.com.
  Your address is 12 Elm Street, York.
  It runs from December 1 through March 31.
  It runs out November 6.
  The decision is due by April 30.
  That charge posted on February 19th.
  You have two open bills.
  Shut-off protection applies to your account.
  Supply was $56.72 and delivery was $22.23.
  We only deliver the power.
  It's a one-time thing.
  You get one of these a year.
