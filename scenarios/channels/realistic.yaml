# The figures are those of tau-Voice's "regular" preset (github.com/sierra-research/tau2-bench).
# Its noises are recordings; these are generated.
description: A little of everything, at the levels of tau-Voice's regular preset.
coughs_per_minute: 0.35  # with the asides, 0.7 sounds a minute out of turn
asides_per_minute: 0.35
cough_in_speech: 0.07
muffling: {probability: 0.2, duration_s: 0.5, cutoff_hz: 1500}
background: {sound: murmur, snr_db: 15, drift_db: 3}
bursts: {sounds: [horn, siren, door, bark, ring], per_minute: 1, min_snr_db: -5, max_snr_db: 10}
band: {low_hz: 300, high_hz: 3400}
codec: mulaw  # G.711 at 8 kHz
packet_loss: {rate: 0.02, burst_s: 0.1}
