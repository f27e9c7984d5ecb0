description: Calling with children in the room. Speaks to them, goes quiet, and gets details wrong at first.
voice: {name: en_US-kristin-medium, pitch: 1}
age: 36
emotion: rushed
volunteers: 0.2
behaviours: {aside: 0.35, silence: 0.12, restart: 0.2, change_of_mind: 0.4}
