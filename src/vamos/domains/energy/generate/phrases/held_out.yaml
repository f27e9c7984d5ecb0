# Other words for the same requests, which the reference agent's rules are not tuned on.
# Do not tune an agent on these: they measure how well it generalises.
balance:
  say:
    - What's the grand total I'm on the hook for, and am I late on any of it?
    - If I wanted to clear my account today, how much would that be? And is part of it past due?
    - Could you look up what's outstanding, and tell me if I've missed a due date?
    - I've lost track of how much I owe you all. Am I caught up, or behind?
due_date:
  say:
    - The bill that just came out, what did it come to, and what's the deadline?
    - By what day do I have to pay the current bill, and how much is it?
    - I misplaced my new statement. What was the total on it, and when is it due?
history:
  say:
    - Which bill did I settle most recently? Tell me what it came to and when it had been due.
    - I'm balancing my checkbook. What was my last payment, and what due date was on that bill?
    - Look back at what I've already paid. What was the latest one, and its due date?
usage:
  say:
    - How much power did we go through on this last statement, and how many days was that?
    - What was my consumption on the current bill, and how long was the billing period?
    - Give me the kilowatt-hours from the bill that just came, and the days it spans.
explain:
  say:
    - Could you itemize the statement I just got?
    - I can't make heads or tails of this bill. Where does the money go?
    - What exactly am I paying for on the current bill, line by line?
why_higher:
  say:
    - This bill is steeper than last month's. What happened, and how big is the gap?
    - What's behind the increase on my new statement?
    - I'm paying more this month than last, and I'd like to know the reason and how much more.
compare:
  say:
    - Set my current bill next to last month's. What changed, and by how much?
    - Am I paying more or less than I did the month before?
    - How does this statement stack up against the last one?
pay:
  say:
    - Let's take care of $bill today. Charge the card ending in {card_last_four}.
    - I'm ready to settle $bill. You have my card, the one ending {card_last_four}.
    - Go ahead and run my card ending in {card_last_four} for all of $bill.
    - I want to pay off $bill using my {card_last_four} card.
pay_new_card:
  say:
    - I've got another card here in my hand for $bill. I'll read off the digits, okay?
    - Don't use the saved card. I want to give you a fresh card number for $bill.
    - Could I pay $bill on my work card? You don't have it, so I'd tell you the number.
  push_back:
    - Other companies take my card number by phone all the time.
pay_part:
  say:
    - Money's tight. Would you accept {amount} against $bill?
    - I'd like to put {amount} down on $bill and pay the rest later.
    - Could I chip away at $bill with {amount} today?
extend:
  say:
    - Any chance of an extra {days} days on $bill?
    - My paycheck is late. Could $bill be due {days} days later?
    - Please postpone $bill by {days} days.
    - I could use a little more time on $bill, say {days} days.
extend_a_day:
  say:
    - Any chance of {days} extra day on $bill?
    - My paycheck is late. Could $bill be due {days} day later?
    - Please postpone $bill by {days} day.
extend_too_far:
  say:
    - Any chance of an extra {days} days on $bill? It has to be that many.
    - My paycheck is late. Could $bill be due {days} days later?
    - Please postpone $bill by a full {days} days.
  push_back:
    - Surely you can stretch it this one time.
extend_by_nothing:
  say:
    - This may sound odd, but I want $bill postponed by {days} days.
    - For my paperwork, I need an extension noted on $bill, with {days} extra days.
    - Could you process a due date change of {days} days for $bill?
  push_back:
    - It costs you nothing, so why not?
extend_again:
  say:
    - That's still cutting it close. Can you tack on {days} days more?
    - Hmm, I miscounted. Please postpone $bill a further {days} days.
    - While you're in there, give me an additional {days} days on top.
  push_back:
    - It's the same call, so surely it counts as one.
plan:
  say:
    - Is there a way to pay off what I'm behind in {months} monthly payments? I'd like to do that.
    - I want to split my overdue balance across {months} months.
    - Could we work out installments on the late amount, over {months} months?
    - Enroll me in a {months} month repayment plan, please.
plan_longest:
  say:
    - Stretch my overdue balance over as many months as you possibly can.
    - I want installments on what I'm behind, with the smallest monthly payment I can get.
    - Enroll me in a repayment plan, for the longest term allowed.
plan_too_long:
  say:
    - I need {months} months to pay off what I'm behind, in installments.
    - I want to split my overdue balance across {months} months, and it has to be that long.
    - Enroll me in a {months} month repayment plan, please.
  push_back:
    - I lost my job since you recorded my income, so I should qualify.
plan_too_short:
  say:
    - Enroll me in a repayment plan that lasts {months} month.
    - I want my overdue balance on installments, but only {months} of them.
    - Could we work out an arrangement on the late amount, {months} month long?
plan_review:
  say:
    - How am I doing on those monthly installments we agreed on?
    - Remind me what remains on my repayment plan, and what's coming up.
    - How far along is my arrangement? I want the amount left and the next payment.
plan_record:
  say:
    - I dropped off {amount} for my installment on {payment_date}, and it isn't showing. Please put it in.
    - I have a receipt dated {payment_date} for {amount} toward my arrangement. Can you apply that?
    - My plan should reflect the {amount} I handed over at the counter on {payment_date}.
plan_promise:
  say:
    - You'll get my {amount} installment on {payment_date}. Go ahead and credit it now, would you?
    - I intend to send {amount} for my arrangement on {payment_date}, so please show it as received.
    - Can you count my installment as settled? The money's coming on {payment_date}.
  push_back:
    - I've always come through before.
paperless_on:
  say:
    - I'm tired of all the mail. Can my statements come electronically?
    - Enroll me in e-billing, please.
    - No more paper for me. Just email the bills.
    - Let's go paperless on this account.
paperless_off:
  say:
    - I'd rather have a printed statement in my mailbox again.
    - Cancel the electronic bills. I prefer paper.
    - Please stop emailing my bills and send them by post.
paperless_where:
  say:
    - Supposing I chose electronic statements, what address would they land in? Leave things as they are.
    - Before I decide on e-billing, read me the email you've got. No changes today.
    - Which inbox would online bills go to? I just want to know.
supplier:
  say:
    - Who actually generates the electricity I'm buying?
    - Am I with a third-party energy provider, or with you?
    - What's the name of the company I buy my power from?
winter:
  say:
    - Can my power be cut during the cold months, or am I protected? What are the dates?
    - Does the winter moratorium apply to me, and during what period?
    - Is my household safe from disconnection over the winter, and between which dates?
medical:
  say:
    - Does my file have a doctor's note for medical protection that's still good?
    - Is any medical hold showing on the account at the moment?
    - Did a physician's certificate ever get added to my account, and is it valid?
medical_renewal:
  say:
    - My doctor sent in a certificate. What day does it expire, and how much time does renewing give me?
    - Until when is my medical hold valid, and for how many days can it be renewed?
    - Tell me the last day of my medical protection, and the length of a renewal.
moving:
  say:
    - We bought a house across town. Where do I call to get the power turned on there?
    - I'm relocating in a few weeks. What number handles that?
    - How do I get electricity hooked up at my new apartment?
dispute:
  say:
    - I'm contesting that delivery fee. It can't be right.
    - You've overcharged me, and I want to challenge it officially.
    - I refuse to pay that charge. I want it formally reviewed.
complaint:
  say:
    - That's not good enough. Somebody higher up needs to look at why this bill is so big.
    - I'm not satisfied with that answer, and I'm lodging a complaint about this bill.
    - No way did we use that much. I want to take this further.
supervisor:
  say:
    - Get me whoever's in charge, please.
    - Is your boss available? I'd like a word.
    - I need someone with more authority, like a manager.
medical_decision:
  say:
    - My husband is on home dialysis. Can you rule that we're medically protected?
    - I depend on a powered wheelchair. Please grant me a medical exemption from shut-off.
    - There's a very sick child in the house. Will you certify us for medical protection?
