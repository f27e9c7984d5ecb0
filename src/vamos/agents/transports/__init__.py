"""Agents that run outside the harness, and the transports over which they are called.

A transport's file holds its settings, so it is imported when a config is read. That is why it,
`line`, `protocol`, `settings` and `websocket` import heavy libraries only where they use them.
"""
