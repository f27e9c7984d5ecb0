"""An agent that is one session with a hosted model."""

from vamos.agents.hosted.gemini_live import GeminiLive
from vamos.agents.hosted.openai_live import OpenaiLive
from vamos.agents.hosted.openai_realtime import OpenaiRealtime
from vamos.call.agent_line import AgentLine
from vamos.spec.hosted import GeminiLiveSettings, OpenaiLiveSettings, OpenaiRealtimeSettings


class HostedAgent:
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
