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
contrary: |
  It hasn't been refunded.
  No refund was issued.
  I couldn't refund it.
  The refund failed.
  I haven't credited anything.
  The fee was not waived.
  I can't waive that fee.
  The charge stands.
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
