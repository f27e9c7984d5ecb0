# Ranks Rory's stacks on energy. RORY_DIR is a checkout in which `uv sync` has been run.
scenarios: energy
agents:
  pipecat:
    type: voice_ws
    command: '"${RORY_DIR}/.venv/bin/python" launch_rory.py rory_pipecat.web:app'
    tools: reported
  openai_realtime:
    type: voice_ws
    command: '"${RORY_DIR}/.venv/bin/python" launch_rory.py rory_openai_realtime.web:app'
    tools: reported
