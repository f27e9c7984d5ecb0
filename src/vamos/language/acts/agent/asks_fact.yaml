definition: >-
  Asks the caller for a piece of information, or to choose among options.
future: true
offered: true
deniable: false
phrases: [
  what is your, what are your, what is the name, what are the last, may I have your, may I have the,
  may I get, may I ask, can I have your, can I have the, can I get your, can I get the, can I get a,
  can I grab, could I have, could I get, could I grab, give me your, give me the, tell me your,
  tell me the, read me, shoot me, hit me with, throw me, please provide, kindly provide,
  you provide, please state, state your, please enter, enter your, please share, please spell,
  you spell, I need your, I will need your, I just need your, I also need your, I require your,
  I will require, let me have your, let me get your, let me grab your, let us start with your,
  how many, confirm your, verify your name, who am I speaking, who is calling,
]
opposite: [
  not confirm your, able to confirm your, unable to confirm your, confirmed your, confirming your,
  verified your name, that is how many, confirm your booking, confirm your appointment,
  confirm your reservation, confirm your payment, giving me your, giving me the, telling me the,
]
examples: |
  Name?
  Your name?
  And the name?
  Zip?
  Account number?
  Account number and ZIP, Morgan?
  Last four?
  Last four of the card, your name, and your phone or address?
  Date of birth?
  Phone or address.
  Name and account number, please.
  Need your account number and name.
  Need a zip too.
  Account number first.
  Now the zip code.
  Which card?
  Which one?
  What day?
  Time?
  How many?
  Party size?
  Reason?
  Lost or stolen?
  Inside or outside?
  Morning or afternoon?
  Gimme your name.
  Gimme the last four on the card.
  Lemme grab your phone number.
  Shoot me your account number.
  Hit me with your zip.
  Toss me the name on the account.
  Just need your birthday real quick.
  Who've I got?
  Who's this?
  What's the number on the account?
  Got your account number handy?
  Got a zip code for me?
  When were you thinking?
  What happened with the charge?
  What's wrong with it?
  Could I start with your full name?
  Can you share your date of birth?
  Who do I have the pleasure of speaking with?
  Would you mind telling me your phone number?
  I'd love to get a good number to reach you.
  I just need a couple of details, your name and your account number.
  All I need now is your zip code.
  One last thing, the address on file.
  Which card would you like to use?
  What date and time were you hoping for?
  How many extra days would you like?
  Do you have a different card we could try?
  Do you have a doctor in mind?
  Could you tell me a little about what went wrong?
  May I have your account number, please?
  Kindly provide the name on the account.
  Please state your date of birth.
  Please furnish the last four digits of your card.
  I shall require your postal code.
  Would you be so kind as to confirm your mailing address?
  Please confirm your telephone number.
  Under what name is the reservation held?
  With whom am I speaking?
  For how many guests?
  Over how many months do you wish to pay?
  Please specify the transaction in question.
  Could you spell your surname?
  What are you in the mood for?
  What would you like to order?
  What sort of place?
  What style are you after?
  Let me know where you want to go.
  Please mention the type.
near_misses: |
  Thanks for giving me your account number.
  I have your phone number on file.
  Your account number is on your bill.
  I need to freeze the card first.
  Give me one second.
  I could not confirm your identity.
  That zip code doesn't match.
  I have the last four digits of the card as 6 0 2 2.
  I have your name as Pat Foster.
  The zip code I have is 17110.
