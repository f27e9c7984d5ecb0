description: Feels badly treated already. Loud and curt, interrupts, and pushes back on every no.
voice: {name: en_US-norman-medium}
age: 52
emotion: angry
patience: 5
behaviours: {barge_in: 0.3, bare_yes: 0.3}
