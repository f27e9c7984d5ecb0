definition: >-
  The agent says that money has been refunded or credited, or a fee waived.
change: true
phrases: [
  refunded, credited, reimbursed, reversed, waived, issued ... refund, processed ... refund,
  applied ... credit, issued ... credit, refund ... issued, refund ... processed,
  credit ... applied, refund ... on its way,
]
examples: |
  Refunded.
  I've refunded the $45.
  The fee has been refunded.
  Your refund has been issued.
  I've processed the refund.
  The refund went through.
  Your refund is on its way.
  The money's been sent back to your card.
  I put the $20 back on your Visa.
  The difference has been returned to your account.
  I've credited your account.
  A $15 credit has been applied.
  You've been reimbursed.
  The charge has been reversed.
  I reversed the fee.
  I've waived the late fee.
  Fee waived.
  I took that charge off.
  The fee has been removed.
  That fee's gone.
  It was refunded on the 3rd.
  I have issued a voucher for $100.
  I was able to refund it.
  There's a refund for it dated March 2nd.
  The store already gave that money back.
  Your $45 is going back on your card.
  You're getting the $60 back.
  You'll get the $45 back in a few days.
  A provisional credit of $745 is on your account now.
  You've got a temporary credit for the full amount.
  The deposit has been returned to your card.
  The money's back on your card.
  Already refunded.
  The merchant has reimbursed it.
  Your deposit's on its way back to you.
  I took the late fee off.
  I knocked $15 off your bill.
  The $45 will be returned to your Visa.
  You've already got the $79.25 credited provisionally.
  A provisional credit will be on your card today.
  You'll see a credit for that amount by tonight.
  The credit will show up on your account shortly.
contrary: |
  It hasn't been refunded.
  No refund was issued.
  I couldn't refund it.
  The refund failed.
  I haven't credited anything.
  The fee was not waived.
  I can't waive that fee.
  The charge stands.
  The deposit is forfeited.
  We keep the deposit.
  You won't get the $45 back.
  There's no credit until the dispute is decided.
  No credit for now.
  The $45 stays with us.
  No refund on the day.
  The deposit has been retained.
  No credit yet.
  There's no provisional credit for this kind of dispute.
  Nothing gets credited until it's decided.
  There wasn't any credit on it.
  You won't see a credit in the meantime.
near_misses: |
  I can refund that.
  I'll process the refund now.
  You would be refunded $45.
  Refunds take five days.
  If it's approved, you'll be credited.
  You're eligible for a refund.
  You want the fee refunded.
  The ticket is refundable.
  It's on your credit card.
  Let me check on the refund.
  Fees are waived for members.
  Duplicate charges are credited right away.
  Charges up to $500 are credited at once.
  Deposits are refunded only if you cancel a day ahead.
  Deposits are normally refundable.
  If it's decided in your favor, you'll get the money back.
  Any credit would come after the decision.
  You'll hear back by April 9th.
  I can't promise a refund.
  We'll get back to you.
  Your credit card ends in 4417.
  The dispute is open.
  It'll be decided by March 27th.
  You were charged $49.99.
  That charge is still pending.
  Ocean Hotel, $612.50.
  I've opened the dispute for $745.00.
  You can ask the store for a refund.
  You could try the merchant directly for a refund.
  Credit comes only after a decision.
  Your reservation is cancelled.
  You'd lose the $45 deposit.
  Call back once it posts.
