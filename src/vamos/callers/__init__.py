"""Simulated callers: when to speak (`floor`) apart from what to say (`scripted`, `llm`)."""
