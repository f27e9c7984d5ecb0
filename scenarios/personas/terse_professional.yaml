description: Knows the routine, and answers in as few words as will do.
voice: {name: en_US-norman-medium, rate: 1.05}
age: 45
competence: high
patience: 6
behaviours: {bare_yes: 1}
