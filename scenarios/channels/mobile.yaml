description: A mobile phone with a weak signal.
background: {sound: pink, snr_db: 28}
band: {low_hz: 300, high_hz: 3400}
codec: alaw  # G.711 at 8 kHz, as outside North America and Japan
delay_s: 0.16  # counts towards the agent's response latency, as it does for a real caller
jitter: {per_minute: 8, max_s: 0.06}
packet_loss: {rate: 0.04, burst_s: 0.08}
