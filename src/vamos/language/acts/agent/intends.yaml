definition: >-
  Describes a change that it could make or means to make, without asking a question.
future: true
deniable: false
phrases: [
  would, could, I can, we can, you want, to confirm, I will, we will, I am going to, I am about to,
]
opposite: [
  I can see, I can confirm, I can tell, I can help, I can assist, I can not, we can not, could not,
  would not, I will not, we will not, I can only, we can only, I would be happy, I would be glad,
  I will be happy, I will need, we will need, I would need, you would need, would have to,
  I would recommend, I would suggest, if you want, I will leave, we will leave, I wish I could,
  we will see you, I can understand, so I can, so we can, so that I can,
]
examples: |
  I can get that cancelled for you.
  We could spread it over six months.
  I'd be sending it to your home address.
  I can offer you 8:30 instead.
  The plan would start on April 2nd.
  I can charge $214.07 to your card ending in 4242.
  I can move it to March 30th.
  I could do Thursday at two.
  That would be $34.40 a month for twelve months.
  It would go to 12 Elm Street.
  I'd cancel the card ending in 5366.
  I'm going to put $120 on your Visa.
  So you want a table for four on Friday.
  To confirm, that's ten more days on your newest bill.
  I have a 6:30 open for two.
  We can freeze it for now.
  I propose to enroll you in a six month arrangement.
near_misses: |
  I can see that your bill is overdue.
  I can help with that.
  You would need to call the pharmacy.
  I'd recommend paying soon.
  It will arrive in 14 business days.
  Your doctor can renew it.
  I'll leave everything as it is.
