# No effects: the agent hears the caller's voice exactly as it was synthesised.
description: A perfect 16 kHz line from a silent room.
