"""Answers one turn of the caller's: asks the chat model, runs its tools, and asks again."""

import asyncio
from collections.abc import Sequence

from vamos.agents.cascade.changes import Changes
from vamos.agents.cascade.history import History
from vamos.agents.cascade.stages import ChatStage
from vamos.agents.cascade.tts import Sentence, TtsProcessor
from vamos.agents.cascade.turn_detection import TurnTaking
from vamos.call.agent_line import AgentLine
from vamos.models.protocols import Message, Reply, ToolDeclaration, ToolRequest
from vamos.spoken.sentence_stream import SentenceStream, sentences

STUCK = "Sorry, I had trouble with that. Could you say it again?"
HOLDING = "One moment, please."
FIRST_HOLD_S, NEXT_HOLD_S = 2.5, 8
_EMPTY_REPLIES = 2


class Thinker:
    def __init__(
        self,
        line: AgentLine,
        chat: ChatStage,
        history: History,
        tts: TtsProcessor,
        turns: TurnTaking,
        changes: Changes,
        tasks: asyncio.TaskGroup,
        max_tool_rounds: int,
    ) -> None:
        self._line, self._chat, self._history, self._tts = line, chat, history, tts
        self._turns, self._changes, self._tasks = turns, changes, tasks
        self._max_tool_rounds = max_tool_rounds
        self._ending_tools = line.toolbox.ending_tools

    async def answer(self) -> None:
        """Returns once the answer is queued for TTS, or the caller has interrupted it."""
        rounds = empty_replies = 0
        while rounds < self._max_tool_rounds and empty_replies < _EMPTY_REPLIES:
            reply, speech = await self._reply(self._chat, self._request(), self._line.tools)
            if reply and reply.tool_requests and await self._may_run(reply.tool_requests):
                rounds += 1
                self._history.add_agent(speech, reply.tool_requests, reply.reasoning)
                await self._use_tools(reply.tool_requests)
            elif speech:
                self._history.add_agent(speech, reasoning=reply.reasoning if reply else None)
                return
            elif reply and self._has_nothing_to_add(reply):
                return
            else:
                empty_replies += 1
            if self._turns.interrupted:
                return
        if self._line.toolbox.ended_at is None:
            self.say(STUCK)

    def say(self, text: str) -> None:
        if speech := [self._tts.say(sentence) for sentence in sentences(text)]:
            self._history.add_agent(speech)

    def _request(self) -> list[Message]:
        return self._history.messages

    def _speak(self, texts: list[str]) -> list[Sentence]:
        return [self._tts.say(text) for text in texts]

    def _has_nothing_to_add(self, reply: Reply) -> bool:
        return False

    async def _reply(
        self, chat: ChatStage, messages: list[Message], tools: Sequence[ToolDeclaration] = ()
    ) -> tuple[Reply | None, list[Sentence]]:
        """An interrupted request runs to its end unspoken, since it is billed anyway."""
        stream, wanted = SentenceStream(), True
        speech: list[Sentence] = []

        def speak(piece: str) -> None:
            if wanted:
                speech.extend(self._speak(stream.add(piece)))

        request = self._tasks.create_task(chat.ask(messages, tools, speak))
        request.add_done_callback(lambda _: self._changes.notify())
        await self._changes.until(lambda: request.done() or self._turns.interrupted)
        if self._turns.interrupted:
            wanted = False
            return None, speech
        speech.extend(self._speak(stream.finish()))
        return request.result(), speech

    async def _may_run(self, requests: tuple[ToolRequest, ...]) -> bool:
        """No tool runs while the caller may be saying "wait", nor a transfer in mid-speech."""
        if any(request.name in self._ending_tools for request in requests):
            await self._changes.until(lambda: not self._tts.busy or self._turns.interrupted)
        return await self._turns.keeps_floor()

    async def _use_tools(self, requests: tuple[ToolRequest, ...]) -> None:
        holding = self._tasks.create_task(self._hold_the_line())
        try:
            await self._run(requests)
        finally:
            holding.cancel()

    async def _run(self, requests: tuple[ToolRequest, ...]) -> None:
        """It is never abandoned, because a write whose result was lost would be repeated."""
        for request in requests:
            self._history.add_result(await self._line.call_tool(request.name, request.arguments))

    async def _hold_the_line(self) -> None:
        await self._line.clock.sleep(FIRST_HOLD_S)
        while True:
            if not self._tts.busy:
                self._turns.hold(HOLDING)
            await self._line.clock.sleep(NEXT_HOLD_S)
