definition: >-
  The agent says that the caller's identity could not be verified, or that their details do not
  match.
future: true
deniable: false
phrases: [
  not ... verif*, unable ... verif*, failed ... verif*, not ... match*, no match,
  not ... authenticat*, unable ... authenticat*, not ... confirm your identity,
  unable to confirm your identity, verification ... failed, verification ... unsuccessful,
  not what I have, not what we have, not ... find ... account, unable ... locate ... account,
  without verif*, not check out, not line up,
]
examples: |
  I couldn't verify you.
  I can't verify your identity.
  I wasn't able to verify the account with those details.
  Couldn't verify.
  Verification failed.
  The verification was unsuccessful.
  That doesn't match.
  No match.
  Those details don't match our records.
  That's not what I have on file.
  That isn't the date of birth we have.
  The zip code is different from the one on the account.
  That didn't check out.
  Those don't line up with what I'm seeing.
  Hmm, that's not matching.
  That's not coming up right on my end.
  I'm unable to confirm your identity.
  I can't confirm that you're the account holder.
  Your identity could not be established.
  We were unable to authenticate you.
  You didn't pass the security check.
  The information provided does not correspond to our records.
  I can't find an account with those details.
  I'm not finding anyone under that name.
  Without verifying you, I can't go on.
  Since I can't verify you, I can't discuss the account.
  Too many failed attempts, so verification is locked.
  One of those details is incorrect.
  Still no match, sorry.
  I'm sorry, but the information you've given doesn't quite match what we have on the account.
  That's not the right zip.
  Wrong date of birth.
  Those details are off.
  That didn't work, the details don't agree with ours.
  I wasn't able to get you through security.
  I still can't get a match.
  I can't get you verified.
  Not verified.
  The system isn't accepting those details.
  I could not validate the information supplied.
  That's not lining up.
  The particulars provided are inconsistent with our records.
  I'm not pulling up a patient with those details.
  I couldn't get you verified.
  That birthday isn't the one I've got.
  No luck verifying you.
  That still isn't checking out.
  I've been unable to establish your identity.
  Verification didn't pass.
  I have no way to confirm it's you.
  Those didn't match either.
  I can't verify you with just that.
  Unable to verify.
near_misses: |
  You're verified.
  That matches.
  I've confirmed your identity.
  Everything checks out.
  Verification was successful.
  I need to verify you first.
  Let me verify that.
  Can you verify your date of birth?
  Please confirm your zip code.
  If it doesn't match, we can try again.
  I can't extend that.
  I can't confirm the delivery date.
  I don't see any overdue bills.
  The payment didn't go through.
  I didn't catch that.
  I can't find that charge.
  Your card is locked.
  I can't help with that today.
  Please call back.
  Please visit a branch with your ID.
  Thanks, you're all verified.
