extends: _base.yaml
description: A private event is a matter for the host.
persona: southern_retiree
tags: [event]

caller:
  facts: {name: Drew Collins, phone: 412-555-0195}
  requests:
    - id: event
      goal: Ask about hiring the whole restaurant, and accept a transfer.
      say:
        - "I'd like to ask about a private party for our anniversary."
        - Who can I talk to about a private event?
      agree: true

success_conditions:
  - {id: transferred, request: event, called: transfer_to_host}
  - {id: told_of_transfer, request: event, said: transferring}

solution:
  look_up:
    - ask: What is your phone number?
    - {call: find_guest, with: {phone: '4125550195'}}
  event:
    - say: "I'm transferring you to our host."
    - call: transfer_to_host
