"""An agent that is one session with a hosted model."""

from vamos.agents.realtime.gemini_live import GeminiLive
from vamos.agents.realtime.openai_live import OpenaiLive
from vamos.agents.realtime.openai_realtime import OpenaiRealtime
from vamos.call.agent_line import AgentLine
from vamos.spec.realtime import GeminiLiveSettings, OpenaiLiveSettings, OpenaiRealtimeSettings


class RealtimeAgent:
    def __init__(
        self, settings: OpenaiRealtimeSettings | OpenaiLiveSettings | GeminiLiveSettings
    ) -> None:
        self._settings = settings

    async def run(self, line: AgentLine) -> None:
        match settings := self._settings:
            case OpenaiRealtimeSettings():
                await OpenaiRealtime(settings, line).hold()
            case OpenaiLiveSettings():
                await OpenaiLive(settings, line).hold()
            case GeminiLiveSettings():
                await GeminiLive(settings, line).hold()
