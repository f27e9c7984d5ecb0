"""Agents that test the benchmark rather than take it: a perfect one, and a silent one."""

from vamos.agents.probes.oracle import Oracle
from vamos.agents.probes.silent import Silent

__all__ = ["Oracle", "Silent"]
