"""Connects a cascade's STT, LLM and TTS to one line."""

import asyncio
from collections.abc import Callable

from vamos.agents.cascade.changes import Changes
from vamos.agents.cascade.history import History
from vamos.agents.cascade.llm import Thinker
from vamos.agents.cascade.stages import ChatStage, SpeechModels, SpeechStages
from vamos.agents.cascade.stt import SttProcessor
from vamos.agents.cascade.talker import Talker
from vamos.agents.cascade.talker_thinker import TalkerThinker
from vamos.agents.cascade.tts import TtsProcessor
from vamos.agents.cascade.turn_detection import TurnTaking
from vamos.agents.prompt import system_prompt
from vamos.call.agent_line import AgentLine
from vamos.models.load import load_chat
from vamos.models.protocols import Chat
from vamos.spec.agent_base import AgentContext
from vamos.spec.cascade import CascadeSettings, PromptSettings, ReferenceSettings, SpeechSettings
from vamos.spec.models import ModelSettings


class _RuleSettings(ModelSettings):
    """The reference agent's rules run in this process, so their cost is zero, not unknown."""

    is_local = True


def build_cascade(settings: CascadeSettings, context: AgentContext) -> "Cascade":
    chat = load_chat(settings.llm, context.seeds.seed("agent"))
    talker = load_chat(settings.talker, context.seeds.seed("talker")) if settings.talker else None
    return Cascade(settings, chat, talker=talker)


def build_reference(settings: ReferenceSettings, context: AgentContext) -> "Cascade":
    from vamos.agents.reference.choose import reference_chat

    return Cascade(settings, reference_chat(context.scenario.domain))


class Cascade:
    """The agent for one call, which uses `chat` as its LLM."""

    def __init__(
        self,
        settings: CascadeSettings | ReferenceSettings,
        chat: Chat,
        speech: Callable[[SpeechSettings], SpeechModels] = SpeechModels,
        talker: Chat | None = None,
    ) -> None:
        """`talker` is the model that the settings' `talker` names."""
        self._settings, self._chat, self._load_speech = settings, chat, speech
        self._talker_chat = talker

    async def run(self, line: AgentLine) -> None:
        settings, changes, stages = self._settings, Changes(line.clock), None
        if line.audio:
            models = await asyncio.to_thread(self._load_speech, settings)
            stages = SpeechStages(line, settings, models)
        if isinstance(settings, CascadeSettings):
            prompt: PromptSettings = settings
            chat = ChatStage(line, self._chat, settings.llm, streaming=settings.streaming)
        else:
            prompt, rules = PromptSettings(), _RuleSettings(latency_s=settings.latency_s)
            chat = ChatStage(line, self._chat, rules, streaming=False)
        history = History(system_prompt(prompt, line.policy, line.today))
        stt = SttProcessor(line, settings, stages, changes)
        tts = TtsProcessor(line, stages, changes)
        talker = None
        if isinstance(settings, CascadeSettings) and settings.talker and self._talker_chat:
            fast = ChatStage(
                line,
                self._talker_chat,
                settings.talker,
                streaming=settings.streaming,
                stage="talker",
            )
            talker = Talker(fast, history, tts)
        should_yield = talker.should_yield if talker else None
        turns = TurnTaking(settings, stt, tts, changes, should_yield)

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(stt.run(turns))
            tasks.create_task(tts.run(turns.may_speak))
            parts = (line, chat, history, tts, turns, changes, tasks, settings.max_tool_rounds)
            thinker = TalkerThinker(talker, *parts) if talker else Thinker(*parts)
            thinker.say(settings.greeting)
            while True:
                history.add_caller(await turns.next_turn())
                await thinker.answer()
