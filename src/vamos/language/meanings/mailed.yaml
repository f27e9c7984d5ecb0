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
  It was despatched on the 1st.
  Status: mailed.
  Mailed.
  It's out the door.
  It left our facility on Monday.
  It's headed your way.
  It's with the post office.
  It has been placed in the mail.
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
  It's been requested but hasn't gone out.
  Not shipped yet.
  It's still at the requested stage.
  It has yet to be dispatched.
  It's not in the mail just yet.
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
  It should arrive by June 3rd.
  It's expected on the 14th.
  ETA June 3rd.
  Your replacement has been requested.
  It's been ordered.
  Status: requested.
  It's in the works.
  It's being prepared.
  It should land around June 3.
  It will be mailed soon.
  Delivery is expected on June 3rd.
  It should be in your mailbox by the 3rd.
  The order's in.
  It's coming on the 3rd.
  It should reach you by then.
