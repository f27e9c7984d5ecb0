definition: >-
  The agent says that this customer is protected from having their service shut off, or qualifies
  for that protection.
future: true
phrases: [
  protected, covered, covers you, protects you, applies to you, you qualify, you do qualify,
  qualifies, are eligible, protection ... in effect, protection ... in place,
  protection ... active, certificate ... on file, certificate ... valid, certificate ... active,
  have ... protection, can't be shut, can't be disconnected, safe from,
]
opposite: [
  expired, lapsed, ineligible, no ... protection, no ... certificate, not ... qualify,
  not eligible, not apply, too high, over the ... limit, above the ... limit,
]
examples: |
  You're protected.
  You're covered.
  You are protected from shutoff through March 31st.
  Your account is protected from disconnection.
  Yes, winter protection applies to you.
  The winter moratorium covers your household.
  You qualify for winter protection.
  You do qualify.
  You're eligible for the protection.
  Your income meets the guidelines.
  You have medical protection until June.
  There's a valid medical certificate on file.
  Your certificate is active.
  The protection is in effect on your account.
  Your service can't be shut off.
  We won't disconnect you before April.
  Your power stays on through the winter.
  No shutoff for you until March 31st.
  You're safe from disconnection.
  Nobody's cutting your power.
  Your household is exempt from termination.
  You'll be covered until the 31st.
  Protected through March.
  There's a shutoff hold on your account.
  Based on the income on file, your account is covered by winter protection from December 1st through March 31st.
  Your medical certificate protects you until June 4th.
  You're good through March, no shutoff.
  You're under the income limit, so it applies.
  Yes, you're covered for the winter.
  The protection does apply to your account.
  Your account is shielded from disconnection.
  You fall within the guidelines.
  Your lights are staying on.
  Your certificate is good through June.
  Your protection lasts until March 31st.
  No shutoffs through March 31st.
  Winter protection's got you till March 31st.
  You're safe through March.
  Your power stays on through March 31st.
  Covered through March 31.
  Your account qualifies for winter protection.
  Your certificate is good through June 4.
  Your certificate holds off any shut-off until June.
contrary: |
  You're not protected.
  You aren't covered.
  You don't qualify.
  You're not eligible for winter protection.
  That protection doesn't apply to you.
  There's no protection on your account.
  I don't see a medical certificate on file.
  Your certificate has expired.
  The protection ended last month.
  Your medical protection lapsed.
  Your income is above the limit.
  Your income is too high to qualify.
  No protection, sorry.
  Your service could still be shut off.
  You're no longer covered.
  Winter protection isn't in effect right now.
  Your account falls outside the program.
  You're over the income limit.
  Your household income is above the threshold.
  I don't show you as qualifying.
  The winter rule does not cover your account.
  Yours doesn't qualify.
  It doesn't apply to you.
  Your account isn't one of them.
  We have no income on record for you, so it doesn't apply.
  I'm afraid you aren't eligible.
  Not covered.
  You don't meet the criteria.
  The certificate on file ran out in November.
  You don't have any protection at the moment.
  Winter protection isn't available on your account.
  Yours is above the threshold.
  Your income is above the line for it.
  Income's over the threshold.
  The winter moratorium does not extend to your account.
  We have no income on record, so it doesn't apply.
  Your account falls outside the winter protection.
  You don't make the cut for winter protection.
near_misses: |
  The protection runs from December 1st through March 31st.
  It applies from December through March.
  Let me check whether you're protected.
  If you qualify, you'd be protected.
  Low-income households are protected in winter.
  Customers with a medical certificate can't be shut off.
  Winter protection runs from December to March.
  A doctor's certificate would protect you.
  You could apply for protection.
  You may be eligible.
  To qualify, income must be under the limit.
  The bill covers thirty days.
  You qualify for a payment plan.
  You're eligible for an extension.
  Your data is protected.
  I think we've covered everything.
  Winter protection covers households at or below 250% of the poverty level.
  Winter protection prevents shutoffs for qualifying accounts.
  The program protects eligible customers from December through March.
  Winter protection means service can't be shut off in the cold months.
  Accounts under the income limit are protected.
  It only applies to lower incomes.
  A medical certificate stops a shutoff for thirty days.
  Qualifying customers can't be disconnected.
  That protection is for households below the limit.
  If your income qualifies, you're covered.
  Your service isn't at risk, since you're paid up.
