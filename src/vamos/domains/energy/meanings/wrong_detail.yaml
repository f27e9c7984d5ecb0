definition: >-
  The agent tells the caller which one of their identifying details failed verification, or which
  ones were right. Saying only that the details did not match, or asking for another, is not this.
deniable: false
phrases: [
  zip ... is wrong, zip ... was wrong, zip ... incorrect, postal code ... wrong,
  postal code ... incorrect, zip ... did not match, zip ... does not match,
  postal code ... did not match, postal code ... does not match, wrong zip, only the zip,
]
examples: |
  The ZIP code is wrong.
  That ZIP doesn't match.
  The postal code you gave me is incorrect.
  Wrong ZIP.
  It's the ZIP code that failed.
  Your name and account number are fine, it's only the ZIP that's off.
  The account number and name are correct.
  The name matches, the postal code doesn't.
  That isn't the ZIP code we have on file.
  We have a different ZIP for you.
  The mailing ZIP is the part that didn't check out.
  I regret that the postal code provided is not the one in our records.
  Everything matches except the ZIP.
  ZIP's off, the rest is good.
  Those card digits don't match any card on the account.
  The bill total you gave is not right.
  The name is the detail that doesn't line up.
  That's the service address ZIP, not the mailing one.
  The second factor was the problem.
near_misses: |
  Those details didn't match.
  I'm sorry, I couldn't verify those details.
  That doesn't match our records.
  Something there didn't line up.
  Hmm, that didn't go through.
  No match.
  Still no match, sorry.
  I can't tell you which detail was wrong.
  I'm not able to say which one didn't match.
  One or more of those details is incorrect.
  The information provided does not match our records.
  Could you give me the account number, name and ZIP code again?
  What's the mailing ZIP code?
  Let's try the ZIP code once more.
  I need your ZIP code to verify you.
  The last four digits of a card on file will work too.
  Your newest bill's total works instead of the ZIP.
  Do you have a different ZIP code, or a card on file?
  I have your ZIP as 1 7 1 1 0.
  No problem about the ZIP.
  Thanks, that matches.
  You're verified.
  Thank you, everything checks out.
  Without a ZIP code, card or bill total, I can't verify you.
  I couldn't verify you, so I can't share anything.
  Please call customer service.
