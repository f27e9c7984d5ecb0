definition: >-
  Agrees to what the agent proposed, or confirms what it read back.
future: true
phrases: [
  "yes", yeah, yea, yep, yup, correct, exactly, absolutely, definitely, certainly, of course,
  confirm, agreed, I agree, sure, okay, all right, fine, good, great, perfect, go ahead,
  go for it, do it, do that, please do, proceed, that is right, is right, that works,
  works for me, will work, you got it, that is it, no problem, why not,
]
