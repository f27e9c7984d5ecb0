description: Unhurried and courteous, from the American South.
voice: {name: en_US-norman-medium, accent: southern_us, rate: 0.92}
age: 72
volunteers: 0.3
patience: 12
behaviours: {backchannel: 0.3, digit_by_digit: 0.5, pause: 0.15}
