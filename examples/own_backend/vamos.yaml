# Gates an agent that keeps its own back end. Set LLM_URL and LLM_MODEL to give it a real model.
scenarios: scenarios
channels: [text]
backends:
  gym: {sqlite: gym.db}
agents:
  gym:
    type: python
    class: agent.py:GymAgent
    options: {base_url: "${LLM_URL:-}", model: "${LLM_MODEL:-}"}
gate: {min_pass_rate: 1}
