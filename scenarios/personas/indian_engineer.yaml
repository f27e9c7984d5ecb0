description: Precise and well prepared, with an Indian accent.
voice: {name: en_US-bryce-medium, accent: indian}
age: 29
competence: high
volunteers: 0.6
behaviours: {backchannel: 0.2, digit_by_digit: 0.3}
