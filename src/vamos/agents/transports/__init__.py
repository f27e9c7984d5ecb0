"""Agents that run outside the harness, called over their production wire."""
