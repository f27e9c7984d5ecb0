"""An agent that is one session with a hosted model."""

from pkgutil import resolve_name

from vamos.call.agent_line import AgentLine
from vamos.spec.agent_base import AgentContext
from vamos.spec.realtime import HostedSettings


class RealtimeAgent:
    def __init__(self, settings: HostedSettings, context: AgentContext | None = None) -> None:
        self._settings, self._session = settings, resolve_name(settings.session)

    async def run(self, line: AgentLine) -> None:
        await self._session(self._settings, line).hold()
