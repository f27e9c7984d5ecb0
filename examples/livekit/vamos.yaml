# The agent in this folder, started in console mode for each call. run.sh installs it.
scenarios: [plan_under_50_1]
user_persona: everyday
agents:
  livekit:
    type: livekit
    command: ${AGENT_PYTHON:-python} -m livekit.agents console agent.py --connect-addr 127.0.0.1:{port}
    resume_false_interruption: false # as in agent.py
    ready_within_s: 120
    concurrency: 1 # it runs its speech models on this machine
