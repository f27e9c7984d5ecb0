"""Delays and errors that a scenario injects into the agent's tools."""

from pydantic import PositiveInt

from vamos.spec.base import Seconds, Spec


class ToolFault(Spec):
    tool: str
    delay_s: Seconds = 0
    """How long its answer takes."""
    error: str | None = None
    """It fails with this message, and does nothing."""
    times: PositiveInt | None = None
    """Only this many calls of the tool are affected, starting with the first."""

    def strikes(self, tool: str, use: int) -> bool:
        return tool == self.tool and (self.times is None or use <= self.times)
