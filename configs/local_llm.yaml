# An LLM caller phones an LLM cascade, with every model on this machine and no key.
# Start an OpenAI-compatible server that can call tools, such as `llama-server --jinja` or Ollama,
# and name its model in LLM_MODEL. Give it a context of 16,000 tokens or more. Ollama's default can
# be 4,096, and it cuts a longer prompt short without an error, so start it as
# `OLLAMA_CONTEXT_LENGTH=16384 ollama serve`, and set LLM_URL to http://127.0.0.1:11434/v1.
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
verifier: caller # the same model settles what was said
agents:
  local:
    type: cascade
    # A stated latency, so that a slow machine costs the run time and the agent no calls.
    # Write `measured` to judge the machine too.
    llm: {<<: *local, latency_s: 0.8}
