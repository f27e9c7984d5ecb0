"""The floor of any benchmark: an agent that picks up and does nothing."""

from vamos.call.agent_line import AgentLine


class Silent:
    async def run(self, line: AgentLine) -> None:
        async for _ in line.listen():
            pass
