"""`vamos draft`: a chat model writes scenarios from an agent's prompt and tools."""
