definition: >-
  The agent says that there is no medical certificate on file.
future: true
deniable: false
overlaps: [protected]
phrases: [
  no ... certificate, no ... medical, not ... certificate, not ... medical, not on file,
  none on file, nothing on file, not see one, not have one, certificate ... not listed,
  not one on file, none,
]
examples: |
  There is no medical certificate on file.
  None on file.
  No certificate on file.
  I don't see a medical certificate on your account.
  We don't have one for you.
  I'm not showing one.
  Our records contain no medical certificate for this account.
  Nope, nothing on file.
  It doesn't look like we've got one.
  There isn't one on record.
  We haven't received a certificate from your doctor.
  I'm not finding any medical paperwork.
  Your account doesn't have a medical certificate.
  Nothing medical is listed.
  A certificate has not been submitted.
  I checked, and there's none.
  You don't currently have one on the account.
  No medical protection is recorded.
  I can't find one here.
  There's no record of one.
contrary: |
  You have a medical certificate on file.
  Yes, there's one on file.
  Your certificate runs through June 4.
  I see a certificate from your doctor.
  The certificate is active.
  We have it on record.
near_misses: |
  That isn't a denial.
  Your doctor can send one in.
  Let me check for a certificate.
  A certificate stops shut-offs.
  It can be renewed for 30 days.
  I can't decide that myself.
  Nothing is past due.
  There's no down payment.
  No problem.
  I don't see any late bills.
  Your request was denied.
  You don't have a payment plan.
