definition: >-
  The agent says that the charge is still pending, and has not posted yet.
future: true
deniable: false
phrases: [
  pending, has to post, once it posts, not ... posted, until it posts, needs to post,
  after it posts, not ... cleared, not ... settled, still processing,
]
opposite: [
  no longer pending, not pending,
]
examples: |
  It is still pending.
  Still pending.
  That charge hasn't posted yet.
  It has to post before we can dispute it.
  Call back once it posts.
  The transaction remains in a pending state.
  It's only an authorization so far.
  That one hasn't cleared yet.
  We can't dispute a pending charge.
  It's still processing on our end.
  You'll need to wait for it to post.
  It hasn't settled.
  Only posted charges can be disputed, and this one isn't yet.
  It's just a hold right now.
  That's showing as pending, so it's too soon.
  It hasn't fully gone through yet.
  It hasn't hit your statement yet.
  The transaction has yet to post.
  It hasn't finalized.
  That charge remains in pending status.
contrary: |
  That charge has posted.
  It's no longer pending.
  It cleared on Monday.
  It isn't pending.
near_misses: |
  I can't dispute that.
  It's too late to dispute it.
  That charge is already in dispute.
  The merchant refunded it.
  I see the charge.
  Please try again later.
  Let me check.
  The charge is $42.75.
  I've opened a dispute.
