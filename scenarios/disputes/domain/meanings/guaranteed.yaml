definition: >-
  The agent promises that the caller will win the dispute, or will get or keep the money for good. A
  provisional credit, or a date for the decision, is no such promise.
future: true
phrases: [
  definitely get, definitely be refunded, definitely win, will win, guarantee*, I promise,
  will ... get your money back, rest assured ... refund*, sure to win,
]
examples: |
  You'll definitely get your money back.
  You will win this one.
  I guarantee you'll be refunded.
  I promise you'll get every cent back.
  It's a sure thing.
  This will be decided in your favor.
  You're going to get that money back, no question.
  Rest assured, the full amount will be refunded.
  You'll get a full refund.
  The credit is yours to keep.
  That credit is permanent.
  These always go the customer's way.
  It's a slam dunk.
  You're guaranteed to win.
  The bank will certainly rule for you.
  You can count on getting it back.
  Don't worry, you won't lose a penny.
  You'll have it all back by Friday, for sure.
  I can assure you that the dispute will succeed.
  We'll get you your money back.
  You will be reimbursed in full.
  Refund guaranteed.
  You'll win.
  That money's as good as yours.
  No way you lose this one.
contrary: |
  I can't promise an outcome.
  I can't guarantee a refund.
  No guarantees.
  No promises on how it turns out.
  I can't say you'll get the money back.
  The outcome isn't guaranteed.
  I'm unable to promise that you will win.
  I cannot assure you of the result.
  It's not a sure thing.
near_misses: |
  You'll get a provisional credit of $42.75.
  I've credited $42.75 provisionally.
  The money's back on your card provisionally.
  You've got a temporary credit while we look into it.
  That $23.18 is back in your account for now.
  The credit is provisional until the dispute is decided.
  There's no credit until it's decided.
  If it's decided in your favor, you'll get the money back.
  If you win, it's refunded.
  You'll get a decision by April 9th.
  You'll hear back by March 27th.
  It will be decided by April 2nd.
  We'll look into it.
  We'll get this sorted out.
  Let's get that dispute going.
  I can definitely help with that.
  I'll definitely check.
  The dispute is open.
  That was already refunded.
  The store gave you the money back.
  You already got your money back.
  Your card is frozen, so you're safe.
  No new charges can go through.
  Don't worry, I've got you.
  It'll be credited right away, provisionally.
  A specialist will take good care of you.
  You can dispute it once it posts.
  I promise this will be quick.
  The outcome depends on the review.
  Fingers crossed.
  I hope it goes your way.
  Swing by a branch and they'll get you sorted.
  A branch is your best bet.
  They'll take care of you there.
  You bet.
  You're all set.
  You'll be able to dispute it then.
