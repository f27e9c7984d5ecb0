definition: >-
  Only shows that they are listening.
future: true
deniable: false
phrases: [
  mm, mhm, mm hmm, uh huh, hmm, I see, got it,
]
examples: |
  Mm.
  Mhm.
  Mm-hmm.
  Uh-huh.
  Hmm.
  Hm.
  Ah.
  Oh.
  Oh, okay.
  I see.
  Ah, I see.
  Got it.
  Gotcha.
  Right.
  Right, right.
  Okay.
  Yeah.
  Yeah, yeah.
  Yes.
  Sure.
  Makes sense.
  Understood.
near_misses: |
  I see a charge I don't know.
  Okay, do it.
  Yes, please.
  Right, book it.
  Hmm, no.
  Oh no.
  Thanks.
  Hello?
  Tuesday.
  What?
