"""The settings that the `function` and `http` agents share."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from pydantic import Field

from vamos.errors import AgentFault, CannotRun, HarnessFault
from vamos.spec.agent_base import AgentContext, ToolSource
from vamos.spec.cascade import SpeechSettings
from vamos.spec.models import Latency

if TYPE_CHECKING:
    from vamos.agents.chatbot.turn import Chatbot
    from vamos.call.protocols import Agent


class ChatbotSettings(SpeechSettings):
    tools: ToolSource | None = None
    """Whose tools it uses. By default a trial turn shows whether it reports its own."""
    timeout_s: float = Field(default=60, gt=0)
    """The longest that one reply may take."""
    latency_s: Latency = None
    """What one reply takes on the virtual clock, or `measured` (None) for its real time."""

    @abstractmethod
    def chatbot(self) -> "Chatbot":
        """The bot for one conversation."""

    @property
    def shows_tool_calls(self) -> bool:
        return self.tools != "own"

    def tool_source(self) -> ToolSource | None:
        if self.tools:
            return self.tools
        from vamos.agents.chatbot.turn import Prompt

        greeting = [{"role": "assistant", "content": self.greeting}] if self.greeting else []
        try:
            turn = self.chatbot().reply(Prompt([*greeting, {"role": "user", "content": "Hello?"}]))
        except (AgentFault, HarnessFault) as error:
            raise CannotRun(f'it failed on a trial turn ("Hello?"): {error}') from None
        return "reported" if turn.shows_tools else "own"

    def build(self, context: AgentContext) -> "Agent":
        from vamos.agents.chatbot.agent import ChatbotAgent

        return ChatbotAgent(self, self.chatbot())
