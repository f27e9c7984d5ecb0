"""A thinker with a talker in front of it, whose words it extends or corrects."""

import asyncio
import re
from typing import Any

from vamos.agents.cascade.llm import FIRST_HOLD_S, NEXT_HOLD_S, Thinker
from vamos.agents.cascade.talker import Talker
from vamos.agents.cascade.tts import Sentence
from vamos.models.protocols import Message, Reply, ToolRequest
from vamos.spoken.sentence_stream import sentences

_ROLE = """\
A quicker colleague, who has no tools, opens each of your replies in your voice; those words stand \
in the conversation as yours. Write only what should follow them, and repeat nothing. If they are \
wrong, begin with [correction], which cuts them off at once, and put the matter right. If they are \
all that is needed, write [nothing]."""
_PROGRESS = '[The caller has so far heard: "{}". Yet to be spoken: "{}". Go on.]'
_MARK = re.compile(r"\[(correction|nothing)\][.:]?", re.IGNORECASE)


class TalkerThinker(Thinker):
    def __init__(self, talker: Talker, *parts: Any) -> None:
        """`parts` are a `Thinker`'s."""
        super().__init__(*parts)
        self._talker = talker
        self._tools: asyncio.Task[None] | None = None
        self._opened = self._may_fill = False

    async def answer(self) -> None:
        """The thinker starts once the talker's words are known, so that it can judge them."""
        _, opening = await self._reply(self._talker.chat, self._talker.opening_request())
        if opening:
            self._history.add_agent(opening)
        self._opened, self._may_fill = bool(opening), True
        filling = self._tasks.create_task(self._fill_silences())
        try:
            await self._tools_or_caller()
            if not self._turns.interrupted:
                await super().answer()
        finally:
            filling.cancel()

    def _request(self) -> list[Message]:
        system, *rest = self._history.messages
        if rest[-1]["role"] == "assistant":  # or some servers would take it for a reply's start
            rest.append({"role": "user", "content": _PROGRESS.format(*self._tts.progress)})
        self._may_fill = True
        return [system | {"content": f"{system['content']}\n\n{_ROLE}"}, *rest]

    def _speak(self, texts: list[str]) -> list[Sentence]:
        speech = []
        for text in texts:
            if text.lower().startswith("[correction]"):
                self._tts.stop()
                self._history.keep_only_played()
            speech += super()._speak(sentences(_MARK.sub("", text)))
            self._may_fill = False
        return speech

    def _has_nothing_to_add(self, reply: Reply) -> bool:
        return self._opened and "[nothing]" in reply.text.lower()

    async def _use_tools(self, requests: tuple[ToolRequest, ...]) -> None:
        """Tools run on in the background if the caller speaks, so the talker can answer."""
        self._may_fill = True
        self._tools = self._tasks.create_task(self._run(requests))
        self._tools.add_done_callback(lambda _: self._changes.notify())
        await self._tools_or_caller()

    async def _tools_or_caller(self) -> None:
        if tools := self._tools:
            await self._changes.until(lambda: tools.done() or self._turns.interrupted)

    async def _fill_silences(self) -> None:
        wait_s = FIRST_HOLD_S
        while True:
            await self._changes.until(lambda: not self._tts.busy)
            finished_at = self._tts.finished_at
            await self._line.clock.sleep(wait_s)
            await self._turns.keeps_floor()
            if self._may_fill and self._silent and self._tts.finished_at == finished_at:
                # Shielded, so that a request that is no longer wanted is still recorded.
                text = await asyncio.shield(self._tasks.create_task(self._talker.filler()))
                if self._may_fill and self._silent:
                    self.say(text)
                wait_s = NEXT_HOLD_S

    @property
    def _silent(self) -> bool:
        return not (self._tts.busy or self._turns.interrupted)
