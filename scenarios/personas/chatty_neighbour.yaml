description: Friendly and talkative. Offers details before being asked, and murmurs along while listening.
voice: {name: en_US-ljspeech-medium, rate: 1.05}
age: 58
volunteers: 0.8
patience: 10
behaviours: {backchannel: 0.6, filler: 0.3, restart: 0.15}
