# The bot in this folder under Pipecat's own runner. `run.sh webrtc` starts it.
scenarios: [plan_under_50_1]
user_persona: everyday
agents:
  pipecat:
    type: webrtc
    url: http://127.0.0.1:${BOT_PORT:-8765}/api/offer
    local_address: 127.0.0.1
    ready_within_s: 120
    connect_within_s: 60
    concurrency: 1 # it runs its speech models on this machine
