description: Unsure how these calls go. Slow, gives one thing at a time, and loses the thread now and then.
voice: {name: en_US-ljspeech-medium, pitch: -1}
age: 81
competence: low
emotion: confused
patience: 12
behaviours: {filler: 0.3, pause: 0.25, trail_off: 0.2, silence: 0.08, digit_by_digit: 0.7, cough: 0.1}
