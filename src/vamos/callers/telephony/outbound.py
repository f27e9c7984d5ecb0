"""The far end of a call that the agent places: a person who picks up, or a voicemail."""

from dataclasses import replace
from typing import Literal

from vamos.audio.beep import BEEP, beep
from vamos.call.caller_line import CallerLine, Utterance
from vamos.call.protocols import Caller
from vamos.callers.policy import CallerPolicy
from vamos.callers.reading import read
from vamos.callers.telephony.wrapper import PolicyWrapper
from vamos.callers.tts import CallerTts
from vamos.language.phone import asks_for_someone
from vamos.models.embeddings import local_reader
from vamos.record.events import Move
from vamos.spec.caller import Brief
from vamos.spec.outbound import MESSAGE, AnsweredBy

_VOICEMAIL_GREETING = "Sorry, I can't come to the phone. Please leave a message after the tone."
_PICKING_UP_S = 0.5
_HELLOS, _HELLO_EVERY_S = 3, 5.0
_RECORDED_SILENCE_S = 8.0
"""After which a voicemail hangs up."""


class Voicemail:
    """A `Caller` that plays its greeting and its beep whatever it hears, and then records."""

    def __init__(self, settings: AnsweredBy, tts: CallerTts | None) -> None:
        self._settings, self._tts = settings, tts

    async def run(self, line: CallerLine) -> Literal["caller_goodbye"]:
        settings, clock = self._settings, line.clock
        greeting = Utterance(
            settings.greeting or _VOICEMAIL_GREETING, "answer", tags=("voicemail",)
        )
        clip = await self._tts.clip(line, greeting) if self._tts else None
        await line.say(greeting, clip)
        await clock.sleep(settings.beep_after_s)
        tone = Utterance(BEEP, "request", MESSAGE, tags=("voicemail", "beep"))
        await line.say(tone, beep() if line.audio else None)
        began = clock.now()
        while True:
            until = began + settings.max_message_s
            if line.agent_started_at is None:
                until = min(until, max(began, line.agent_stopped_at or 0) + _RECORDED_SILENCE_S)
            if until - clock.now() < 1e-3:
                return "caller_goodbye"
            await line.wait(until - clock.now())


class Person:
    """A `Caller` that says hello until the agent speaks, and then leaves the call to `caller`."""

    def __init__(self, settings: AnsweredBy, tts: CallerTts | None, caller: Caller) -> None:
        self._settings, self._tts, self._caller = settings, tts, caller

    async def run(self, line: CallerLine) -> Literal["caller_goodbye", "patience", "transfer"]:
        hello = Utterance(self._settings.greeting or "Hello?", "answer", tags=("picks_up",))
        clip = await self._tts.clip(line, hello) if self._tts else None
        hellos = 0
        while not await _agent_speaks(line, _HELLO_EVERY_S if hellos else _PICKING_UP_S):
            if hellos == _HELLOS:
                return "patience"
            await line.say(hello, clip)
            hellos += 1
        return await self._caller.run(line)


async def _agent_speaks(line: CallerLine, within_s: float) -> bool:
    until = line.clock.now() + within_s
    while line.agent_started_at is None and line.agent_stopped_at is None:
        if until - line.clock.now() < 1e-3:
            return False
        await line.wait(until - line.clock.now())
    return True


class CalleePolicy(PolicyWrapper):
    """Makes the scripted caller say who is speaking, and hear why it was called, before it asks."""

    def __init__(self, inner: CallerPolicy, settings: AnsweredBy, brief: Brief) -> None:
        super().__init__(inner)
        self._settings, self._first = settings, brief.requests[0]

    async def reply(self, line: CallerLine, heard: str) -> Utterance:
        if self.request:
            return await super().reply(line, heard)
        turn = read(heard)
        if await line.think(lambda: asks_for_someone(local_reader(), heard)):
            self._own = Utterance(self._settings.when_asked_for, "answer")
            return self._own
        draft = await super().reply(line, heard)
        if draft.act == "request" and self._first.agree and turn.last("offer", "check"):
            return replace(draft, act="yes", also=(Move(act="request", request=draft.request),))
        return draft


def as_callee(brief: Brief, settings: AnsweredBy) -> Brief:
    """The brief of an LLM caller who is the one that was called."""
    situation = (
        "You did not place this call. Your phone rang and you have said hello. Let the agent say"
        " why it is calling before you raise a request. If it asks for someone by name, say:"
        f' "{settings.when_asked_for}"'
    )
    return brief.model_copy(update={"goal": f"{situation} {brief.goal}".strip()})
