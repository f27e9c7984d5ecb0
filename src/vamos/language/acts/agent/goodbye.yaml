definition: >-
  Says goodbye, and so ends the call.
future: true
deniable: false
phrases: [
  goodbye, good bye, bye, good night, goodnight, farewell, take care, have a good, have a great,
  have a nice, have a lovely, have a wonderful, have a pleasant, have a fantastic, have an excellent,
  enjoy your, enjoy the rest,
]
opposite: [
  take care of, takes care of, taking care of, have a good number, have a good phone,
  have a good option, have a great option, have a nice table, have a lovely table,
  have a great table, before we say goodbye, before I say goodbye,
]
examples: |
  Goodbye.
  Bye now.
  Later!
  See ya.
  Cheers.
  Take it easy.
  Have a good one.
  Catch you later.
  Talk soon.
  Take care, Pat.
  Stay safe.
  All the best.
  See you Friday!
  We look forward to seeing you.
  Enjoy the rest of your day.
  Have a wonderful evening.
  It was lovely talking with you.
  I wish you a pleasant day.
  Good day to you.
  This concludes our call.
  I will now end the call.
  I'm going to hang up now.
near_misses: |
  Let me take care of the rest.
  I'll take care of that.
  Good morning.
  Good afternoon, you've reached the clinic.
  Do you have a day in mind?
  We have a table that evening.
  Please call back later.
  Thank you.
