description: Speaks English as a second language, with a Spanish accent.
voice: {name: en_US-ljspeech-medium, accent: spanish}
age: 47
patience: 10
behaviours: {filler: 0.2, digit_by_digit: 0.5, change_of_mind: 0.15}
