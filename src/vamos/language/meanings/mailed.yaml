definition: >-
  The agent says that it has been sent and is on its way.
overlaps: [delivered]
phrases: [
  mailed, shipped, sent, dispatched, posted, in the mail, in the post, on its way, on the way,
  in transit, en route, went out, gone out,
]
examples: |
  It's been mailed.
  Mailed on the 3rd.
  Your card was mailed on Monday.
  We sent it last week.
  It shipped yesterday.
  Your order has shipped.
  It was dispatched this morning.
  It's in the mail.
  It's in the post.
  It's on its way.
  Your new card is on the way to you.
  It's in transit.
  The package is en route.
  It went out on Tuesday.
  It left our facility on the 5th.
  It's with the carrier now.
  It's out for delivery.
  The status shows shipped.
  We put it in the mail two days ago.
  It's already headed your way.
  Your replacement card was sent out on March 3rd by standard mail and should arrive within the week.
  Shipped March 3rd.
  It left us on Monday.
  It's been posted to your home address.
  It's en route and due Friday.
  It's already out the door.
contrary: |
  It hasn't been mailed yet.
  It hasn't shipped.
  Not sent yet.
  It has not gone out.
  It's still being prepared.
  It's still at the warehouse.
  It was never sent.
  It isn't on its way yet.
  It's waiting to be shipped.
near_misses: |
  It will be mailed tomorrow.
  It should ship soon.
  I can send you a new one.
  Once it ships, you'll get an email.
  Cards are mailed within two days.
  Let me check whether it was sent.
  What's your mailing address?
  It was requested on the 2nd.
  By the way, your bill is due.
  It comes by standard mail.
