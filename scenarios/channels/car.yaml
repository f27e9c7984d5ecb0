description: Hands-free in a moving car.
echo: {decay_s: 0.1, direct_db: 6}  # a small, padded cabin
background: {sound: engine, snr_db: 10, drift_db: 2}
bursts: {sounds: horn, per_minute: 0.5, min_snr_db: 5, max_snr_db: 15}
band: {low_hz: 300, high_hz: 3400}
codec: mulaw  # G.711 at 8 kHz
delay_s: 0.1
packet_loss: {rate: 0.01, burst_s: 0.06}
