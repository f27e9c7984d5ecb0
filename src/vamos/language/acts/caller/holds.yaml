definition: >-
  Asks the agent to wait, or takes back a yes.
future: true
offered: true
deniable: false
phrases: [
  wait, hold on, hold off, hang on, never mind, nevermind, forget it, not yet, second thought,
  changed my mind, let me think, scratch that, stop, cancel that,
]
opposite: [
  can't wait,
]
examples: |
  Wait.
  Wait, wait.
  Wait a second.
  Wait a minute.
  Oh wait.
  But wait.
  Hold on.
  Hold on a sec.
  Hold up.
  Hold off for now.
  Hold that thought.
  Hang on.
  Hang on a moment.
  One moment.
  One second.
  Just a minute.
  Give me a second.
  Not yet.
  Not so fast.
  Don't do it yet.
  Don't submit it just yet.
  Stop.
  Stop, stop.
  Whoa.
  Pause that.
  Never mind.
  Forget it.
  Forget I said that.
  Scratch that.
  I take that back.
  Undo that.
  On second thought, no.
  I've changed my mind.
  I'm having second thoughts.
  Let me think.
  Let me think about it.
  I need to think it over.
  Let me check with my wife first.
  I have to ask my husband.
  Let me check my calendar.
  I'll call you back about it.
  I'll decide later.
  Maybe later.
  I'm not sure.
  I'm not ready.
  Before you do that, I have a question.
  Before you go ahead, what's the fee?
  But first tell me the price.
  First I need to know the total.
  yes wait hold on
  Maybe.
  Yes, maybe.
  Perhaps.
  I don't know yet.
near_misses: |
  I have a question about my bill.
  I do have one more question.
  I can't wait.
  I'll wait.
  I can wait.
  No need to wait.
  Don't wait.
  How long is the wait?
  Take your time.
  I'll hold.
  Sure, I can hold.
  Put a hold on the card.
  Stop the card.
  Yes, stop the payments.
  I don't mind.
  I think so.
  I think that's right.
  Yes, cancel that.
  The first one.
  One ticket.
  Thanks for waiting.
  Can you let me know the address?
  Right now I can't tell.
  I can't remember.
