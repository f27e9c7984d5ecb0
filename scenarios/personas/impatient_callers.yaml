description: Short of time and says so. Talks over the agent, hates repeating things and hangs up early.
voice: {name: en_US-bryce-medium, rate: 1.1}
age: 34
emotion: rushed
volunteers: 0.5
patience: 5
behaviours: {barge_in: 0.2, talk_over_greeting: 0.3, bare_yes: 0.5}
