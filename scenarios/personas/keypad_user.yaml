description: Distrusts speech recognition, so keys in numbers and keeps the rest short. Has a cold.
voice: {name: en_US-bryce-medium, pitch: -1}
age: 63
behaviours: {keypad: 1, bare_yes: 0.7, cough: 0.3}
