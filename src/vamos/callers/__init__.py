"""Simulated callers: when to speak (`turn_taking`) and what to say (`scripted`, `llm`)."""
