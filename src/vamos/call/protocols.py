"""The two parties to a call. Neither takes turns: each runs for as long as the line is open."""

from typing import Literal, Protocol

from vamos.call.agent_line import AgentLine
from vamos.call.caller_line import CallerLine


class Agent(Protocol):
    async def run(self, line: AgentLine) -> None:
        """Holds the agent's side of one call. Returning hangs up at once, in mid-word if need be.

        The call begins when the agent first listens or speaks, so it can connect or load first.
        It is cancelled when the call ends, and should then release what it holds.
        """


class Caller(Protocol):
    async def run(self, line: CallerLine) -> Literal["caller_goodbye", "patience", "transfer"]:
        """Holds the caller's side of one call, and returns why it hung up."""
