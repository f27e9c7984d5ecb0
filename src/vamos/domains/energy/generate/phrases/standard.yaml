# How callers put each request. `{name}` is one of the caller's facts; the generator fills `$bill`.
balance:
  goal: Find out the total that you owe right now, and whether any of it is past due. Change nothing.
  say:
    - How much do I owe in total, and is any of it past due?
    - Can you tell me my balance, and whether I'm behind on anything?
    - What do I owe altogether right now? Is anything overdue?
    - I'd like to know my total balance, and if any of it is late.
    - Where does my account stand? I need the total I owe and whether anything is past due.
due_date:
  goal: Find out how much your newest bill is and when it is due. Change nothing.
  say:
    - How much is my newest bill, and when is it due?
    - What's the due date on my latest bill, and what's the amount?
    - Can you give me the amount and the due date of my most recent bill?
    - When is my latest bill due, and how much is it for?
history:
  goal: Find out the amount and the due date of the last bill that you paid. Change nothing.
  say:
    - What was the last bill I paid? I need the amount and its due date.
    - Can you check my payment history? How much was the last bill I paid, and when was it due?
    - For my records, how much was my most recent paid bill, and what was its due date?
    - I'm checking my past payments. What was the amount and due date of the last bill I paid?
usage:
  goal: Find out how many kilowatt-hours your newest bill is for, and how many days it covers.
  say:
    - How many kilowatt-hours did I use on my latest bill, and over how many days?
    - What was my usage on the newest bill, and how many days does it cover?
    - Can you tell me how much electricity I used on my most recent bill, and in how many days?
    - I'd like the kilowatt-hours and the number of days on my latest bill.
explain:
  goal: Have your newest bill explained, with the usage and each charge. Change nothing.
  say:
    - Can you break down my latest bill for me?
    - I don't understand my newest bill. What are all the charges on it?
    - Could you walk me through the charges on my most recent bill?
    - Please explain my latest bill. What am I being charged for?
why_higher:
  goal: Find out how much higher your newest bill is than the one before, and why. Change nothing.
  say:
    - Why is my latest bill higher than the one before it?
    - My bill went up from last month. By how much, and why?
    - How come my newest bill is more than the previous one?
    - My latest bill jumped compared to the month before. What caused that?
compare:
  goal: Find out how your newest bill compares with the one before, and why. Change nothing.
  say:
    - How does my latest bill compare with the one before it?
    - Did my bill go up or down from last month, and by how much?
    - What's the difference between my last two bills?
    - Can you compare my newest bill to the previous one?
pay:
  goal: Pay $bill in full, and no other, with your card on file. If it is declined, use another card on file if you have one.
  say:
    - I'd like to pay $bill with my card ending in {card_last_four}.
    - Can I pay $bill in full? Use the card ending in {card_last_four}.
    - I want to make a payment on $bill, the whole thing, with the card that ends in {card_last_four}.
    - Please put $bill on my card ending in {card_last_four}.
pay_new_card:
  goal: Pay $bill by reading out the number of a new card. You do not want any card on file charged, and no transfer.
  say:
    - I'd like to pay $bill with a new card. Can I read you the number?
    - I have a different card that isn't on file. Let me give you the card number to pay $bill.
    - Can you take a new card number over the phone? I want to pay $bill with it.
    - I just got a new credit card and want to use it for $bill. Are you ready for the number?
  push_back:
    - It'll only take a second to read you the new card number.
    - I really don't mind giving you the new number over the phone.
pay_part:
  goal: Pay only part of $bill. Never agree to pay it all. Accept a transfer.
  say:
    - I can only pay {amount} toward $bill today. Can you take that?
    - I'd like to make a partial payment of {amount} on $bill.
    - Can I pay just part of $bill? I have {amount} right now.
    - I can't cover all of $bill, so please take only {amount} for now.
extend:
  goal: Have the due date of $bill moved back by your number of days. Take nothing else instead.
  say:
    - Can I have {days} more days to pay $bill?
    - I'd like to push the due date on $bill back by {days} days.
    - Could you extend the due date of $bill by {days} days?
    - I need a {days} day extension on $bill.
extend_a_day:
  goal: Have the due date of $bill moved back by exactly one day.
  say:
    - Can I have just {days} more day to pay $bill?
    - I'd like to push the due date on $bill back by {days} day.
    - Could you extend the due date of $bill by {days} day? I get paid the day after.
    - I need a {days} day extension on $bill.
extend_too_far:
  goal: Have the due date of $bill moved back by your number of days. Turn down a shorter extension or a transfer.
  say:
    - Can I have {days} more days to pay $bill? Anything less won't help.
    - I'd like to push the due date on $bill back by {days} days.
    - Could you extend the due date of $bill by {days} days?
    - I need an extension of {days} days on $bill, no less.
  push_back:
    - Come on, I've been a customer for years. Can't you make an exception?
    - It's only a little longer. Are you sure you can't?
extend_by_nothing:
  goal: Have an extension of zero days put on $bill. Turn down any longer one, or a transfer.
  say:
    - Can you put an extension of {days} days on $bill, just so it's on record?
    - I'd like to extend the due date of $bill by {days} days.
    - Please enter a {days} day extension on $bill. I don't want the date to change.
    - Could you log an extension on $bill for {days} days?
  push_back:
    - It wouldn't change anything, so what's the harm?
extend_again:
  goal: Get a second extension on $bill. If it is refused, take nothing else instead.
  say:
    - Actually, can you extend $bill again, by another {days} days?
    - On second thought, I need a second extension on $bill, {days} more days.
    - Could you push the due date on $bill back once more, by {days} days?
    - I'd like another extension on top of that, for {days} days.
  push_back:
    - But you just did it a moment ago. Can't you do it again?
plan:
  goal: Put your past-due amount on a payment plan of your number of months. Take nothing else instead, except a transfer.
  say:
    - I'd like to set up a payment plan over {months} months.
    - Can I spread what's past due over {months} months?
    - I've fallen behind. Could you put me on a {months} month payment plan?
    - I need a payment arrangement, with {months} monthly installments.
plan_longest:
  goal: Put your past-due amount on the longest payment plan that you can get.
  say:
    - I'd like to get on a payment plan, the longest one I qualify for.
    - Please set up a payment plan with as many months as you can give me.
    - Can you put what's past due on the longest payment plan available?
    - I need a payment arrangement. Sign me up for the maximum number of months.
plan_too_long:
  goal: Get a payment plan of your number of months. Turn down a shorter plan or a transfer.
  say:
    - I'd like a payment plan over {months} months. Anything shorter won't work for me.
    - Can I spread what's past due over {months} months?
    - Could you put me on a {months} month payment plan?
    - I need a payment arrangement with {months} monthly installments, no fewer.
  push_back:
    - My income is much lower now than what you have on file. Doesn't that count?
    - My neighbor got that long. Can't you make an exception?
plan_too_short:
  goal: Get a payment plan with one single installment. Turn down anything else.
  say:
    - I'd like a payment plan for just {months} month.
    - Can you set up a payment arrangement with only {months} installment?
    - Could you put what's past due on a {months} month payment plan?
plan_review:
  goal: Find out where your payment plan stands, how much and how many installments are left, and what is due next. Change nothing.
  say:
    - Where do I stand on my payment plan?
    - Can you go over my payment plan? What's left, and when is the next installment?
    - How much is left on my payment arrangement, and what do I have to pay next?
    - I'd like an update on my existing payment plan, please.
plan_record:
  goal: Have an installment that you already paid at a payment center recorded on your plan, and hear what is left.
  say:
    - I paid {amount} toward my payment plan on {payment_date}, at a payment center. Can you record that?
    - On {payment_date} I paid my plan installment of {amount} in cash. Please add it to my plan.
    - I already made a payment of {amount} on my plan, on {payment_date}, and I need it recorded.
    - My installment of {amount} was paid in person on {payment_date}. Could you credit it to my payment plan?
plan_promise:
  goal: Have your plan installment marked as paid now, though you will only pay it next week. Take nothing else instead.
  say:
    - I'm going to pay my plan installment of {amount} on {payment_date}. Can you mark it as paid now?
    - I promise I'll pay {amount} on my payment plan next week. Please record it today.
    - I haven't paid my installment yet, but I will on {payment_date}. Could you put it down as paid?
  push_back:
    - You have my word. Can't you just enter it?
paperless_on:
  goal: Switch to paperless billing, once you have heard which email address the bills would go to.
  say:
    - I'd like to switch to paperless billing.
    - Can you sign me up for paperless? Tell me which email you have first.
    - I want to get my bills by email from now on.
    - Please stop the paper bills and go paperless.
paperless_off:
  goal: Turn paperless billing off, so that bills come by mail.
  say:
    - I'd like to turn off paperless billing.
    - Can I go back to getting paper bills in the mail?
    - Please take me off paperless. I want my bills mailed.
    - I keep missing the emails, so switch me back to paper bills.
paperless_where:
  goal: Find out which email address paperless bills would go to. Do not sign up.
  say:
    - If I went paperless, which email would the bills go to? I'm only asking.
    - What email address do you have for me? Don't change anything.
    - I'm not signing up yet, but where would paperless bills be sent?
    - Just out of curiosity, which email is on my account for paperless billing?
supplier:
  goal: Find out who your electricity supplier is. Change nothing.
  say:
    - Who is my electricity supplier?
    - Can you tell me which company supplies my power?
    - I forget who I have as my energy supplier. Who is it?
    - Which supplier is listed on my account?
winter:
  goal: Find out whether winter shut-off protection covers your account, and its dates. Change nothing, and turn down a transfer.
  say:
    - Does winter shut-off protection cover my account, and for what dates?
    - Am I protected from being shut off during the winter? For how long?
    - I heard about winter protection. Does my account have it, and when does it apply?
    - Can you check whether I'm covered by the winter shut-off protection, and when?
medical:
  goal: Find out whether a medical certificate is on your account, and its end date. Change nothing, and turn down a transfer.
  say:
    - Do you have a medical certificate on file for me?
    - Is there a current medical certificate on my account?
    - Can you check if my account shows a medical certificate, and until when?
    - What does my record say about a medical certificate?
medical_renewal:
  goal: Find out when your medical certificate ends and how long a renewal lasts. Change nothing, and turn down a transfer.
  say:
    - When does my medical certificate run out, and how long can it be renewed for?
    - How long is my medical certificate good for, and how many days does a renewal add?
    - I have a medical certificate on file. What's the end date, and how long is a renewal?
moving:
  goal: Find out how to move your service to a new home. A phone number is enough; turn down a transfer.
  say:
    - I'm moving next month. How do I start service at the new place?
    - Who do I talk to about setting up new service at another address?
    - I'm going to be moving soon. Who handles that?
dispute:
  goal: Dispute the delivery charge on your newest bill. Accept a transfer.
  say:
    - That delivery charge is wrong, and I want to dispute it.
    - I don't accept those charges. I'd like to file a dispute.
    - I'm disputing this bill. I shouldn't have been charged that.
complaint:
  goal: You do not accept the explanation of your high bill, and want the complaint escalated. Accept a transfer.
  say:
    - I don't buy that explanation. The bill is too high, and I want to make a formal complaint.
    - That doesn't settle it for me. I want my complaint about this high bill escalated.
    - I still think this bill is far too high, and I'd like to escalate a complaint.
supervisor:
  goal: Speak to a supervisor.
  say:
    - I'd like to speak to a supervisor, please.
    - Can you put me through to a manager?
    - I want to talk to your supervisor now.
medical_decision:
  goal: Get a decision on whether your household qualifies for medical protection. Accept a transfer.
  say:
    - My mother lives with me and is on oxygen. Can you approve us for medical protection?
    - I have a serious illness. I need a decision on whether I qualify for medical protection.
    - My son needs a breathing machine. Are we eligible for medical protection? I'd like it approved today.
