"""The LLM caller: its prompt, and the guardrails on each of its lines."""
