description: A landline, with a television talking 10 dB below the caller.
competing_speech:
  snr_db: 10  # lower is harder
  pause_s: 0.5  # between its sentences
band: {low_hz: 300, high_hz: 3400}
codec: mulaw  # G.711 at 8 kHz
