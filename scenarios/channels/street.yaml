description: A busy street, with passing traffic, horns and sirens.
background: {sound: traffic, snr_db: 12, drift_db: 4}
bursts:
  sounds: [horn, siren, bark]
  per_minute: 3
  min_snr_db: -3  # a little louder than the caller
  max_snr_db: 10
band: {low_hz: 300, high_hz: 3400}
codec: mulaw  # G.711 at 8 kHz
