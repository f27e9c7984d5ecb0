"""Stands between a call's line and its gateway."""

from typing import Any

from vamos.call.agent_line import AgentLine
from vamos.errors import InputError
from vamos.record.events import AgentHeard, Note


class GatewayAdapter:
    def __init__(self, line: AgentLine, *, own_tools: bool) -> None:
        self._line, self._own_tools = line, own_tools
        self.policy, self.today, self.tools = line.policy, line.today, line.tools
        self._served: list[tuple[str, Any]] = []

    async def call_tool(self, name: str, arguments: str | dict[str, Any]) -> Any:
        self._served.append((name, arguments))
        return await self._line.call_tool(name, arguments)

    def tool_reported(self, name: str, arguments: dict[str, Any], result: Any) -> None:
        if (name, arguments) in self._served:  # an agent may report our tools along with its own
            self._served.remove((name, arguments))
        else:
            self._line.toolbox.report(name, arguments, result)

    def hearing_reported(self, text: str) -> None:
        self._line.log.add(AgentHeard(t=self._line.clock.now(), text=text))

    def speech_reported(self, text: str) -> None:
        self._line.log.add(Note(t=self._line.clock.now(), kind="agent_transcript", text=text))

    def twin_used(self, name: str) -> None:
        if not self._own_tools:
            raise InputError(
                f"the agent used the {name} twin, so it has tools of its own, and would be failed"
                " for calls that we cannot see; give it `tools: reported` if it reports them,"
                " or else `tools: own`"
            )
        self._line.toolbox.log_changes()
