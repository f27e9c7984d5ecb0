"""Wires a cascade's parts to one line."""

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
from vamos.models.protocols import Chat
from vamos.spec.cascade import CascadeSettings, PromptSettings, ReferenceSettings, SpeechSettings
from vamos.spec.models import ModelSettings


class Cascade:
    """Holds one call, with `chat` as its brain."""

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
            prompt, brain = PromptSettings(), ModelSettings(latency_s=settings.latency_s)
            chat = ChatStage(line, self._chat, brain, streaming=False)
        history = History(system_prompt(prompt, line.policy, line.today))
        listener = SttProcessor(line, settings, stages, changes)
        speaker = TtsProcessor(line, stages, changes)
        talker = None
        if isinstance(settings, CascadeSettings) and settings.talker and self._talker_chat:
            fast = ChatStage(
                line,
                self._talker_chat,
                settings.talker,
                streaming=settings.streaming,
                stage="talker",
            )
            talker = Talker(fast, history, speaker)
        should_yield = talker.should_yield if talker else None
        turns = TurnTaking(settings, listener, speaker, changes, should_yield)

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(listener.run(turns))
            tasks.create_task(speaker.run(turns.may_speak))
            parts = (line, chat, history, speaker, turns, changes, tasks, settings.max_tool_rounds)
            thinker = TalkerThinker(talker, *parts) if talker else Thinker(*parts)
            thinker.say(settings.greeting)
            while True:
                history.add_caller(await turns.next_turn())
                await thinker.answer()
