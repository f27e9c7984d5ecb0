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
