"""Puts a text chatbot on the line, between the cascade's STT and TTS."""

import asyncio
import json
import time
from collections.abc import Sequence
from functools import partial
from itertools import count

from vamos.agents.cascade.changes import Changes
from vamos.agents.cascade.history import History
from vamos.agents.cascade.llm import HOLDING, NEXT_HOLD_S
from vamos.agents.cascade.stages import SpeechModels, SpeechStages
from vamos.agents.cascade.stt import SttProcessor
from vamos.agents.cascade.tts import Sentence, TtsProcessor
from vamos.agents.cascade.turn_detection import TurnTaking
from vamos.agents.chatbot.settings import ChatbotSettings
from vamos.agents.chatbot.turn import Chatbot, Prompt, Turn
from vamos.call.agent_line import AgentLine
from vamos.errors import AgentFault
from vamos.models.protocols import ToolRequest
from vamos.record.events import ModelCall, ToolCall
from vamos.spoken.sentence_stream import sentences

_HOLD_AFTER_S = 5
"""This is just before a caller asks "Are you there?", which would interrupt a slow reply."""


class ChatbotAgent:
    def __init__(self, settings: ChatbotSettings, bot: Chatbot) -> None:
        self._settings, self._bot = settings, bot
        self._history = History("")
        self._call_numbers = count(1)

    async def run(self, line: AgentLine) -> None:
        settings, changes, stages = self._settings, Changes(line.clock), None
        if line.audio:
            stages = SpeechStages(line, settings, await asyncio.to_thread(SpeechModels, settings))
        stt = SttProcessor(line, settings, stages, changes)
        self._line, self._tts = line, TtsProcessor(line, stages, changes)
        self._turns = TurnTaking(settings, stt, self._tts, changes)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(stt.run(self._turns))
            tasks.create_task(self._tts.run(self._turns.may_speak))
            self._say(settings.greeting)
            while True:
                self._history.add_caller(await self._turns.next_turn())
                holding = tasks.create_task(self._hold_the_line())
                await self._answer()
                holding.cancel()

    async def _answer(self) -> None:
        """A reply that the caller interrupts is not spoken, but the tools that it ran count."""
        line, history = self._line, self._history
        for _ in range(self._settings.max_tool_rounds):
            turn = await self._ask()
            if turn.ran:
                history.add_agent([], self._requests(turn.ran))
                for use in turn.ran:
                    history.add_result(use.result)
            if self._turns.interrupted:
                return None
            if not turn.wanted or not await self._turns.keeps_floor():
                return self._say(turn.text)
            history.add_agent(self._speak(turn.text), self._requests(turn.wanted))
            for use in turn.wanted:
                history.add_result(await self._run(use))
            if turn.text and line.toolbox.ended_at is not None:
                return None
        raise AgentFault(f"it asked for tools {self._settings.max_tool_rounds} times in one turn")

    async def _ask(self) -> Turn:
        line, clock = self._line, self._line.clock
        messages = self._history.messages[1:]
        prompt = Prompt(messages, line.tools, line.policy, line.today)
        start, began = clock.now(), time.perf_counter()
        turn = await clock.compute(partial(self._bot.reply, prompt), 0)
        # The world does not have them, so the bot must have run them.
        if turn.text and not line.tools:
            turn = Turn(turn.text, [*turn.ran, *turn.wanted])
        latency_s = self._settings.latency_s
        end = start + (time.perf_counter() - began if latency_s is None else latency_s)
        try:
            await clock.sleep_until(end)
        finally:  # they ran, even if the call has ended meanwhile
            for use in turn.ran:
                ok = None if use.unconfirmed else not use.error
                line.report_tool(use.name, use.arguments, use.result, ok=ok)
        line.log.add(
            ModelCall(
                t=start,
                end=clock.now(),
                owner="agent",
                stage="llm",
                model=self._bot.name,
                request=messages[-1:],
                reply={"role": "assistant", "content": turn.text},
            )
        )
        return turn

    async def _run(self, use: ToolCall) -> object:
        line = self._line
        if use.name in line.toolbox.ending_tools and not line.tools:
            line.report_tool(use.name, use.arguments, {"ok": True})
            return {"ok": True}
        return await line.call_tool(use.name, use.arguments)

    def _requests(self, uses: Sequence[ToolCall]) -> tuple[ToolRequest, ...]:
        return tuple(
            ToolRequest(f"call_{next(self._call_numbers)}", use.name, json.dumps(use.arguments))
            for use in uses
        )

    def _speak(self, text: str) -> list[Sentence]:
        return [self._tts.say(sentence) for sentence in sentences(text)]

    def _say(self, text: str) -> None:
        if speech := self._speak(text):
            self._history.add_agent(speech)

    async def _hold_the_line(self) -> None:
        await self._line.clock.sleep(_HOLD_AFTER_S)
        while True:
            if not self._tts.busy:
                self._turns.hold(HOLDING)
            await self._line.clock.sleep(NEXT_HOLD_S)
