definition: >-
  Repeats details for the caller to confirm.
future: true
offered: true
deniable: false
phrases: [
  is that correct, is that right, is this correct, is this right, is that all correct, to confirm,
  please confirm, let me confirm, just confirming, did I get that, do I have that right,
  did you say,
]
