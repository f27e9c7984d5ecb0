# An LLM caller phones an LLM cascade, with every model on this machine and no key.
# Start an OpenAI-compatible server that can call tools, such as `llama-server --jinja` or Ollama,
# and name its model in LLM_MODEL.
scenarios: [restaurant]
limit: 5
caller:
  type: llm
  llm: &local
    base_url: ${LLM_URL:-http://127.0.0.1:8080/v1}
    model: ${LLM_MODEL}
    timeout_s: 300
    max_tokens: 400
    price: {input_per_million: 0, output_per_million: 0}
agents:
  local:
    type: cascade
    # A stated latency, so that a slow machine costs the run time and the agent no calls.
    # Write `measured` to judge the machine too.
    llm: {<<: *local, latency_s: 0.8}
