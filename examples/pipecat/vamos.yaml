# The bot in this folder, called as Twilio would call it. run.sh starts it.
scenarios: [energy]
limit: 2
agents:
  pipecat:
    type: twilio
    url: ws://127.0.0.1:${BOT_PORT:-8765}/ws
    health_url: http://127.0.0.1:${BOT_PORT:-8765}/health
    ready_within_s: 120
    concurrency: 1 # it runs its speech models on this machine
