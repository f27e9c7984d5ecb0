definition: >-
  The agent says that it is passing the caller to a person or another department, or offers to.
future: true
offered: true
phrases: [
  transfer you, transfer your call, transferring, connect you, connecting you, escalate,
  escalating, be transferred, being transferred, put you through, putting you through, patch* you,
  hand* you, pass* you, get* you over, get* you to, get* ... specialist, get* ... representative,
  get* ... supervisor, get* ... colleague, get* someone, send* you over, bring* in,
]
examples: |
  Transferring you now.
  Transferring.
  I'll transfer you.
  Let me transfer your call.
  I'm going to connect you with a specialist.
  Connecting you to billing.
  I'll put you through.
  Putting you through to the front desk.
  Let me patch you through to the pharmacist.
  I'll hand you over to a colleague.
  I'm passing you to my supervisor.
  Let me get you over to our fraud team.
  I'll get someone on the line for you.
  Let me get a human for you.
  Let me grab a manager.
  Sending you over to support.
  I'm routing your call to the right department.
  You'll be connected shortly.
  You are being transferred to a representative.
  Please hold while I connect you.
  Please stay on the line for the next available agent.
  A specialist will be right with you.
  A colleague will take it from here.
  I'm bringing in someone who can help.
  I'll escalate this call to a senior advisor.
  Allow me to direct your call to customer care.
  I can transfer you to an agent.
  Would you like me to connect you with a person?
  Shall I put you through?
  Want me to get you a rep?
  I have transferred you to a human agent.
  I'll have a specialist pick this up from here.
  I need to hand this off to our billing team.
  I'm going to pull in a teammate who handles this.
  Let me forward your call.
  Hang on while I get you connected.
  I'm sending you to them now.
  I'll switch you over to a live agent.
  Handing you off now.
  Getting you a person.
  One sec, connecting.
  I'll put you in the queue for a representative.
  Let me get you to someone who can sort that out.
  I shall refer your call to a senior colleague.
  Someone from the fraud team will join us in a moment.
  Stay on the line and a representative will take over.
  You're being connected now.
  I'll hand you over now and let them know what it's about.
  Hang tight and I'll get her on.
  Gonna kick you over to the events folks.
  One moment while I get them for you.
  Let me get our nurse on the line.
  I'll get you to the nurse right now.
  Over to a specialist now.
  Sending you their way.
  I'll bump you over to a rep.
  I shall now connect you with our events coordinator.
  Please hold for a specialist.
  Hold for the nurse.
  I'm going to get you to a supervisor.
  Let me loop in a specialist.
  Transfer coming up.
  I'll put you in touch with them right now.
contrary: |
  I can't transfer you.
  I'm not able to connect you to anyone.
  There's no one I can put you through to.
  I won't be transferring you.
  No need to transfer you.
  I can't get a supervisor right now.
near_misses: |
  I'll transfer the money today.
  The transfer is complete.
  Transferring $50 to savings.
  The payment went through.
  I'll put the payment through.
  Your service will be connected on Monday.
  We have a bad connection.
  You can call our billing team tomorrow.
  A specialist reviews each dispute.
  I'll pass your feedback along.
  Let me get that for you.
  I'll get you a new card.
  I'm a virtual agent.
  Please hold while I check.
  Someone will mail it to you.
  I'll send you the details.
  You can always ask for a person.
  You can ask to be transferred later.
  I'll handle this myself.
  A representative would tell you the same.
  Our team will review it.
  My colleague made a note yesterday.
  The billing team is open until five.
  Someone will call you back.
  A representative will contact you tomorrow.
