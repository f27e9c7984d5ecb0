definition: >-
  Says that the details which the caller gave do not match its records.
future: true
deniable: false
phrases: [
  not match, not a match, not quite match, not seem to match, no match, not line up, not check out,
  mismatch, not correspond, verification failed, verification was unsuccessful, no account found,
  no account was found, no record found, no customer found, not found, could not verify,
  can't verify, could not find, can't find, could not locate, can't locate, not finding,
  unable to verify, unable to find, unable to locate, not able to verify, not able to find,
  not able to locate, not been able to verify, could not confirm your identity, trouble locating,
  trouble finding, did not verify, does not verify, do not verify, not verifying,
]
examples: |
  No match.
  Doesn't match.
  Wrong zip.
  Not verified.
  Verification failed.
  That's not what I have.
  That's not what's on file.
  Nothing's coming up under that number.
  That's not checking out.
  Still no luck with those details.
  Hmm, those details don't line up with what I have.
  That phone number is different from the one on file.
  I wasn't able to verify you with that.
  I'm having trouble locating that account.
  I'm not seeing anyone by that name.
  The information provided does not correspond to our records.
  I have been unable to authenticate you.
  Your identity could not be confirmed.
near_misses: |
  That matches.
  Everything checks out.
  I need to verify you first.
  I can't do that until you're verified.
  I found your account.
  There is no medical certificate on file.
