# Ranks Riley's stacks on cards. RILEY_DIR is a checkout, with `uv sync` run in each stack's folder.
scenarios: cards
postgres: {dsn_env: POSTGRES_DSN}
agents:
  pipecat:
    type: voice_ws
    cwd: ${RILEY_DIR}/pipecat
    command: .venv/bin/python -m uvicorn app.web:app --port {port}
    tools: reported
  gemini_live:
    type: voice_ws
    cwd: ${RILEY_DIR}/gemini-live
    command: .venv/bin/python -m uvicorn app.main:app --port {port}
    tools: reported
