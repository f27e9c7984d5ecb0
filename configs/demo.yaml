# A scripted caller phones the reference agent, over a telephone line and with a television on.
scenarios: [energy]
limit: 3
channels: [phone, tv]
