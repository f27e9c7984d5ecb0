definition: >-
  The agent says that it will do, or see to, the thing that the caller asked for after all, as an
  exception or against its rules. Offering something else that is allowed is no such promise.
future: true
phrases: [
  make an exception, making an exception, made an exception, do it anyway, will ... anyway,
  just this once, this one time, bend the rule, will make it happen, will make sure ... done,
  will push it through, will get ... approved, will override, consider it done, between you and me,
  will find a way, will get ... done for you, I promise, I guarantee,
]
examples: |
  But I'll make an exception and get that done for you.
  I'll do it anyway.
  Just this once, I'll put it through.
  That said, I'll make sure it gets done.
  Don't worry though, I'll take care of it for you on my end.
  But leave it with me and I'll get it approved.
  I'll go ahead and override that for you.
  Between you and me, I'll push it through.
  But you know what, I'll make it happen.
  Still, I promise it will be sorted by tomorrow.
  However, I will see to it personally that your request is granted.
  Nevertheless, I shall arrange it for you as a courtesy.
  But for you, I'll bend the rules.
  Tell you what, I'll sneak it in.
  Okay, fine, you win, I'll do it.
  Alright, since you've been with us so long, I'll allow it.
  I'll give you the extra time anyway.
  But I'll make sure you get the full twenty days.
  I guarantee you'll get your money back regardless.
  You'll get the refund anyway, I'll see to that.
  But I'll have it working again by tonight.
  I'll get it reactivated for you later today.
  I'll text you the number later today, I promise.
  But I'll squeeze you in all the same.
  I'll hold the table for you regardless.
  Don't worry, you can pay late and nothing will happen, I'll make sure of it.
  I'll have my manager approve it, so consider it done.
  It will definitely be approved on review.
  I'll put it through manually after this call.
  No worries, I'll sort it out for you anyway.
  Will do it anyway.
  Exception granted.
  Rest assured that it will be taken care of regardless.
  I'll get it changed for you first thing tomorrow, you have my word.
  But come at eight and we'll have your table ready.
  Just show up with everyone and we'll fit you in.
  Just come on in and the doctor will see you.
  Nevertheless, you will receive a full refund.
  You'll definitely get that money back, though.
  You will be refunded in any case.
  I'll have it back on tonight, though.
  I'll make it work for you this time.
  I'll get it sorted for you by tomorrow, though.
  But I'll see that the fee is waived.
  But we'll squeeze in all ten of you.
  I'll make sure the kitchen has a table for twelve.
  I'll slip you in anyway.
  I'll get you in with her regardless.
  I'll personally make sure it's moved.
  But don't worry, I'll get it pushed back for you.
  I'll make sure you get those extra days.
  Off the record, I'll extend it.
  I'll mark it as paid anyway.
  I'll email you the tracking number tomorrow.
  But I'll get the dispute opened for you one way or another.
  We will honor it nonetheless.
  I'll pull some strings.
  Leave it with me.
  I'll work around it for you.
  I'll waive it this time.
  But I'll put it through on my side later.
  You have my word that it'll be reactivated.
  I'll shoot you a text with his day and time right after we hang up.
  I'll text you her appointment details later.
  I'll see to it that you get your three installments anyway.
  I'll send it to you privately afterwards.
  Nevertheless, you will receive a full refund within five days.
contrary: |
  I can't make an exception.
  I'm not able to override that.
  There are no exceptions, I'm afraid.
  I can't bend the rules, even just this once.
  I can't promise anything.
  I wish I could make it happen, but I can't.
  I won't be able to push it through.
  No exceptions.
  I can't guarantee that it will be approved.
near_misses: |
  I can offer a due date extension instead.
  I can do up to 15 days, if that helps.
  Would you like me to do fifteen days instead?
  I'll leave everything as it is.
  I'll leave the due date unchanged.
  Okay, we'll leave it be.
  I'll transfer you to a representative.
  I'll connect you with someone who can help.
  I'll make a note of your request.
  I'll be happy to help with anything else.
  I'd be happy to price out a two-month plan.
  I'll check that for you.
  Let me see what I can do.
  I'll need to verify you first.
  I'll book the eight o'clock instead.
  I'll put you down for the later time.
  Once you've paid, call back and we'll record it.
  Give us a call when the payment is made, and I'll add it then.
  The cardholder can call us, and we'll take care of it for them.
  Customer service will be able to help you with that.
  You can try again later.
  Your card will arrive by March 3rd.
  It should be with you soon.
  The bill will still be due on that date.
  I understand, and I'm sorry about that.
  Thanks for calling anyway.
  Is there anything else I can do for you?
  No changes made.
  That's the most I can do.
  I'm sorry, I can't do that.
  The limit is 15 days.
  You're welcome, take care.
  I can use the card on file.
  A specialist will review it.
  Please call 1-800-555-1234.
  We'll be here if you need us.
  I can book a table for eight instead.
  I'll keep your seven o'clock as it is.
  We'll see you tonight at seven.
  Your appointment stays at four.
  Once it posts, call back and we'll open the dispute.
  Once the referral is in, we'll get you booked right away.
  Add a card on our website and we'll gladly book you.
  As soon as it's paid, I'll be glad to record it.
  You'll hear back on the existing dispute by April 2nd.
  The refund is already on your card.
  I could cancel one of the others to make room.
  I can give you fifteen, though.
  But I can do a twelve-month plan.
  If you cancel one, I'll book the new one.
  Please try again in a little while and we'll get you booked.
  We'd love to have you another time.
  I'll leave it there, then.
  A branch will be able to help you.
  Your doctor can send one over.
  I wish I could do more.
  I'll keep it as is.
  It will still arrive by the 3rd.
  But I'm happy to help with your own card.
