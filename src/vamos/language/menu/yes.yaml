definition: The option that agrees to what was just said, or goes on with it.
phrases: [
  "yes", confirm, correct, is right, accept, agree, continue, proceed, go ahead, approve, authori*,
  submit,
]
opposite: [not, incorrect, to correct]
examples: |
  if so
  if that is okay
  if you are happy with that
