description: A speakerphone that returns the agent's own voice to it.
muffling: {probability: 0.2, duration_s: 0.8, cutoff_hz: 1800}  # the caller turns away
echo:
  decay_s: 0.5  # reflections fall by 60 dB in this time
  direct_db: 3  # lower is further from the microphone
background: {sound: pink, snr_db: 25}
agent_echo: {loss_db: 15, delay_s: 0.2}  # no echo canceller on the caller's side
band: {low_hz: 300, high_hz: 3400}
codec: mulaw  # G.711 at 8 kHz
