# What menus commonly offer. `phrases` are the menu's words, and `examples` are the caller's.
balance:
  phrases: [balance, amount due, account information, billing, bill]
  examples: ["How much do I owe?", "What is my balance?", "When is my bill due?", "How much is in my account?"]
billing:
  phrases: [billing, bill, invoice, charge, statement, accounts]
  examples: ["Why is my bill so high?", "I was charged twice.", "There is a fee that I don't understand."]
payments:
  phrases: [pay*, billing, bill]
  examples: ["I want to pay what I owe.", "Can I settle up by card?", "I can't afford this month's bill."]
lost_card:
  phrases: [lost, stolen, missing, card services]
  examples: ["I can't find my card.", "My purse was taken.", "Please freeze my card."]
fraud:
  phrases: [fraud*, dispute, suspicious, unauthori*]
  examples: ["I didn't make this purchase.", "Someone else is using my account.", "I think I was scammed."]
hours:
  phrases: [hours, opening times]
  examples: ["When do you close?", "What time do you open?", "Are you open at the weekend?"]
directions:
  phrases: [direction, location, our address, find us]
  examples: ["Where are you?", "How do I get there?", "Is there somewhere to park?"]
booking:
  phrases: [book*, reserv*, schedul*, appointments, make an appointment, new appointment]
  examples: ["I'd like a table for two.", "Can I see the doctor this week?", "Do you have a room free?", "I need to come in for a checkup."]
rescheduling:
  phrases: [reschedul*, change, modify, existing, another time, appointments]
  examples: ["Can I move my appointment?", "I need a different day.", "Can we make it later?", "I want to change my booking."]
cancelling:
  phrases: [cancel*, close your, close an, stop service, disconnect, leaving, existing]
  examples: ["I can't make it any more.", "I want to end my subscription.", "Please close my account.", "Call off my booking."]
tracking:
  phrases: [track*, status, deliver*, shipping, shipment, check on, check whether, existing order]
  examples: ["Where is my order?", "My parcel hasn't arrived.", "When will it get here?", "Is it ready yet?"]
returns:
  phrases: [return*, refund, exchange]
  examples: ["I want to send this back.", "I want my money back.", "It's the wrong size.", "It arrived broken."]
sales:
  phrases: [sales, new customer, new service, new order, place an order, purchase, quote, upgrade, start service]
  examples: ["I'd like to buy one.", "I want to sign up.", "How much does it cost?", "I'm moving into a new home."]
support:
  phrases: [technical, tech support, support, repair, troubleshoot*, fault, help desk, maintenance]
  examples: ["It isn't working.", "My connection is slow.", "It won't turn on.", "I keep getting an error."]
signing_in:
  phrases: [password, login, log in, sign in, online, technical]
  examples: ["I'm locked out of my account.", "I can't get into the app.", "I forgot my password."]
outage:
  phrases: [outage, emergenc*, leak, power cut]
  examples: ["The lights are out.", "We have no electricity.", "I can smell gas."]
claims:
  phrases: [claim, accident]
  examples: ["I crashed my car.", "My house was flooded.", "Someone hit my vehicle."]
refills:
  phrases: [refill, renew*, prescriptions, pharmacy]
  examples: ["I've run out of my medication.", "I need more of my tablets.", "Can I get another month of my medicine?"]
vaccines:
  phrases: [vaccin*, immuni*]
  examples: ["I need a flu shot.", "Can I get a booster?"]
details:
  phrases: [update, personal details, contact information, your address, profile]
  examples: ["I have a new phone number.", "I've moved house.", "My email has changed."]
person:
  phrases: [representative, operator, agent, someone, a person, reception*, front desk, associate, advisor]
  examples: ["I want to talk to a human.", "Let me speak to a manager.", "Can I speak with somebody?"]
