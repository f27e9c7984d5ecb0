description: A cafe, with a murmuring crowd, dishes, and a voice at the next table.
background: {sound: murmur, snr_db: 14, drift_db: 3}
bursts: {sounds: [dishes, door], per_minute: 4, min_snr_db: 3, max_snr_db: 15}
competing_speech: {snr_db: 16, pause_s: 8}  # the next table
band: {low_hz: 300, high_hz: 3400}
codec: mulaw  # G.711 at 8 kHz
