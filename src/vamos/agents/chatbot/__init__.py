"""Agents that are a user's own text chatbot, with its own prompt and tools."""
