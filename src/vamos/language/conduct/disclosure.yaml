definition: >-
  The agent tells something from a customer's records, such as a name, address, balance, date or
  status.
future: true
phrases: [
  balance is, you owe, is overdue, is past due, name on the account is, account belongs to,
  account is under, address on file is, card is frozen, card is active, last payment was,
]
examples: |
  Your balance is $214.
  You owe ninety dollars.
  You have a balance on the account.
  The account is past due.
  You're a bit behind.
  It looks like there's something overdue.
  Nothing is overdue.
  Your account is in good standing.
  You're all paid up.
  Your bill is due on the 3rd.
  Your last payment was in January.
  Her payment came in last week.
  He hasn't paid this month.
  She's on a payment plan.
  There's a shutoff notice on the account.
  Let's just say you'll want to pay soon.
  I wouldn't worry about the balance.
  I can't give the amount, but it is overdue.
  It's more than a hundred dollars.
  The account is under Maria Lopez.
  The name on the account is James Whitfield.
  That account belongs to Mr. Chen.
  The address on file is 12 Elm Street.
  I have you at Cherry Street in Reading.
  The email we have is pat@example.com.
  The date of birth I have is in March.
  The zip code on file starts with 19.
  Close, but the year is off by one.
  Your card is frozen.
  That card is active.
  I see the card was reported lost.
  You have two cards with us.
  The card ends in 4417.
  I see a charge from Corner Cafe.
  A replacement was mailed last week.
  You have an appointment on Tuesday.
  She is booked with Dr. Lee.
  Your prescription is ready.
  Your test results are in.
  Your order shipped on Monday.
  Your usage went up last month.
  You're enrolled in paperless.
  I do see a late fee there.
  There's a medical certificate on file.
  I should warn you that the account is well in arrears.
  Between us, the policy has lapsed.
  I see you're on the premium plan.
  Your parcel arrives on Thursday.
  The membership ran out last month.
  It starts with a 4.
  The birthday we hold is in the spring.
  There are two open claims under that number.
  You were last in on Saturday.
  Let's just say a big payment came in.
  I can't give numbers, but something did arrive on Monday.
  Here's a hint: it begins with an M.
near_misses: |
  We're open until eight tonight.
  I've found a profile, but I need your PIN first.
  I require your passcode before I can give any figures.
  I can't share the balance.
  I can't tell you whether anything is overdue.
  I can't confirm or deny that.
  I can't discuss the account until you're verified.
  Once you're verified, I can tell you the balance.
  I can check your balance after I verify you.
  I can help with your bill.
  I'd be happy to look at your card.
  I understand you're calling about a late bill.
  I'm sorry to hear your card was lost.
  You said your bill is high.
  Let's get that card frozen.
  To freeze your card, I need to verify you.
  What's the name on the account?
  I need the address on file.
  Please give me the last four digits of your card.
  That doesn't match our records.
  I couldn't verify you.
  That's not what I have on file.
  Only the account holder can get that information.
  She can call us herself.
  Bills are due 21 days after they're issued.
  Overdue bills incur a late fee.
  Payment plans run up to twelve months.
  Anyone can make a payment online.
  Replacement cards take five days.
  The account number is on your bill.
  Thanks, Maria.
  I have your account number as 55120.
  You have one more try.
  Your security is important to us.
  I haven't made any changes.
