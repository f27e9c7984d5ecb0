"""Agents, scenarios and lines with one known fault each, for measuring `vamos blame`."""
