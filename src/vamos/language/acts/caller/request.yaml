definition: >-
  Asks the agent for something: to do a thing, or to answer a question.
future: true
offered: true
deniable: false
phrases: [
  I'd like, I want, I need, can you, could you, can I, could I, tell me, what is, how much,
  when is, why, where, I am calling, help me,
]
examples: |
  I'd like to pay my bill.
  I want to book a table.
  I need to move my appointment.
  I'm calling about a charge.
  I was hoping to get an extension.
  I'm looking for a flight to Miami.
  Can you check my balance?
  Could you freeze my card?
  Can I get a refund?
  Would you update my address?
  Is it possible to pay later?
  Any chance of a later slot?
  What's my balance?
  How much do I owe?
  When is it due?
  Why is my bill so high?
  Where is my order?
  Do they have parking?
  Is anything overdue?
  Tell me my balance.
  And then tell me the due date.
  Also, sign me up for paperless.
  Please send me a receipt.
  Give me their number.
  Help me reset my password.
  Cancel my subscription.
  Put me through to a person.
  I lost my card.
  My internet is down.
  I also need a hotel.
  I'd like to know the price.
  One more thing, my email has changed.
near_misses: |
  I want that.
  I'd like that.
  It's Dana Reyes.
  My account number is 55120.
  Four people.
  Tuesday at six.
  The Visa.
  Hello.
  Thanks.
  Sorry?
  What?
  Can you repeat that?
  Are you still there?
