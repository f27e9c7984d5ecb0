definition: >-
  Says that it is working on something or is about to, so that more is to come.
future: true
deniable: false
phrases: [
  one moment, just a moment, one second, one sec, just a sec, hold on, hang on, bear with me,
  please hold, let me check, let me look, let me pull, let me take care, let me get, let me see,
  give me a moment, give me a second, checking, processing, working on, I'll check, I'll do that,
  I'll take care, cancelling, freezing, booking that, setting that up, pulling,
]
