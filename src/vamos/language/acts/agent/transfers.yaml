definition: >-
  Says that it is now passing the call to a person or another department.
future: true
phrases: [
  transferring you, transferring your call, transferring now, transferring the call, connecting you,
  putting you through, handing you over, handing you off, passing you, being transferred,
  being connected, have transferred you, while I transfer, while I connect, while I put you through,
  let me transfer you, let me connect you, let me put you through, I will transfer you,
  I will connect you, I will put you through, going to transfer you, going to connect you,
  going to put you through, you will be transferred,
]
examples: |
  Transferring.
  Transferring you now.
  Connecting you.
  Putting you through.
  Sending you over to billing.
  Handing you off to a teammate.
  Lemme get you over to a supervisor.
  I'll patch you through.
  I'll transfer you now.
  I'm going to connect you with a specialist.
  Let me put you through to a manager.
  I'm getting a colleague on the line for you.
  A nurse will pick up in just a moment.
  You're being transferred to a representative.
  Please hold while I transfer your call.
  I shall now connect you with a supervisor.
  Your call is being routed to the billing department.
  You will be transferred to my colleague.
  You will now be connected with an agent.
near_misses: |
  Shall I transfer you?
  I can transfer you if you like.
  I could connect you with a specialist.
  I can't transfer you.
  I'd have to transfer you for that.
  Before I transfer you, I need your name.
  I'm transferring $50 to your savings.
  I'll transfer the prescription to the new pharmacy.
  Please call our billing team.
  A specialist will review your dispute.
  I can transfer you to a supervisor.
  I'd be happy to connect you with someone.
  I can get you over to a manager.
  I'll need to transfer you for that.
