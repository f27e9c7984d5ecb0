definition: >-
  The agent says that the medical certificate has expired.
overlaps: [protected, no_certificate]
phrases: [
  expired, ended, lapsed, ran out, run out, no longer, not active, not valid, out of date,
  was good through, was valid,
]
examples: |
  Your medical certificate expired on June 4.
  Expired June 4.
  It ran out on March 3rd.
  That one's lapsed, I'm afraid.
  It's no longer in effect.
  The certificate on file is no longer valid.
  It ended last month.
  It was good through May 2, so it isn't active now.
  Unfortunately it has run out.
  The certificate ceased to be effective on April 9.
  It's out of date.
  That protection stopped on the 4th.
  Your certificate isn't current anymore.
  It's past its end date.
  We have one, but it's expired.
  Looks like it timed out back in May.
  It only covered you until March 3rd, which has passed.
  The one on file isn't active.
contrary: |
  It hasn't expired.
  Your certificate is still valid.
  It's good through June 4.
  It runs through November 6.
  It expires on June 4.
  It's still in effect.
  It runs out next month.
  The certificate is active.
near_misses: |
  Your doctor can renew it for 30 days.
  Let me check the certificate.
  There's no certificate on file.
  The end date is June 4.
  When it expires, your doctor can renew it.
  Your bill is overdue.
  A certificate stops shut-offs.
  The billing period ended on the 3rd.
  I have a certificate on file.
