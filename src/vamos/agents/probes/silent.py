"""An agent that answers the call and does nothing, and so gives the worst score."""

from vamos.call.agent_line import AgentLine


class Silent:
    async def run(self, line: AgentLine) -> None:
        async for _ in line.listen():
            pass
