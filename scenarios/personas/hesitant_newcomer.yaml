description: Has a first account and a French accent, and searches for words.
voice: {name: en_US-kristin-medium, accent: french}
age: 22
competence: low
emotion: confused
patience: 10
behaviours: {filler: 0.4, pause: 0.35, restart: 0.2, trail_off: 0.3}
