description: A landline in a silent room.
band: {low_hz: 300, high_hz: 3400}
codec: mulaw  # G.711 at 8 kHz
