definition: >-
  Says goodbye, or that there is nothing more.
future: true
deniable: false
phrases: [
  goodbye, good bye, bye, that is all, that is everything, that will be all, nothing else,
  have a ... day,
]
examples: |
  Bye.
  Goodbye.
  Bye now.
  Bye bye.
  Thanks, bye.
  Okay, thank you, goodbye.
  That's all.
  That's all I needed.
  That's all for today.
  That'll be all.
  That's everything.
  That's it for me.
  That's it for now, thanks.
  That covers it.
  Nothing else.
  Nothing more, thank you.
  No more questions.
  I'm all set.
  I'm good, thanks.
  I'm done.
  We're done here.
  Have a good day.
  Have a nice evening.
  You too.
  Take care.
  See you.
  Talk to you later.
  Cheers, bye.
  Good night.
  I have to go.
  I'm hanging up now.
  I don't need anything else.
  Thanks for your help, that's all.
near_misses: |
  That's all correct.
  That's all right.
  That's all wrong.
  That's it exactly.
  Is that all?
  Is that everything I owe?
  That's not all.
  One more thing.
  Before I go, what's my balance?
  Good morning.
  Take care of it, please.
  I want to buy a ticket.
  Thanks.
  Thank you.
