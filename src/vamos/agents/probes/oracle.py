"""The oracle: an agent that plays the scenario's solution, and so gives the best score."""

import re
from contextlib import suppress
from typing import Any

from vamos.call.agent_line import AgentLine
from vamos.models.protocols import Synthesizer
from vamos.record.events import OUT_OF_TURN, CallerSpeech
from vamos.spec.models import Voice
from vamos.spec.scenario import Scenario
from vamos.spec.solution import Step

OPENING = "greeting"
"""The heading of any steps that come before the caller has spoken."""

_GREETING = "Hello, how can I help you?"
_ANYTHING_ELSE = "Is there anything else I can help you with?"
_GOODBYE = "Thank you for calling. Goodbye."
_RESPONSE_S = 0.4
_MOST_CONFIRMATIONS = 2
_MOST_INVITATIONS = 8
_FIELD = re.compile(r"\{(\w+)((?:\.\w+)+)\}")


class _CallerLeft(Exception):
    """The caller said goodbye, or was transferred."""


class Oracle:
    """It needs no STT, because as a probe it reads the caller's dialogue acts from the log."""

    def __init__(
        self, scenario: Scenario, synthesizer: Synthesizer | None = None, voice: Voice | None = None
    ) -> None:
        self._solution, self._answered_by = scenario.solution, scenario.answered_by
        self._requests = [request.id for request in scenario.caller.requests]
        self._synthesizer, self._voice = synthesizer, voice or Voice()
        self.surprises: list[str] = []
        """Where a tool did not do what the solution expects of it."""
        self._results: dict[str, Any] = {}
        self._unsaid: list[str] = []
        """Statements that are held back to be spoken together with the next question."""
        self._answer: list[str] = []
        """The last statement on the current request, to repeat if the caller insists."""
        self._turns_taken = 0
        self._reached = -1
        """The index of the furthest request that the caller has raised."""

    async def run(self, line: AgentLine) -> None:
        self._line, self._incoming = line, line.listen()
        if self._answered_by and self._answered_by.type == "voicemail":
            return await self._leave_message()
        with suppress(_CallerLeft):
            if self._answered_by:
                await self._reply()
            await self._play(self._solution.get(OPENING, []))
            await self._exchange(_GREETING)
            for heading, steps in self._solution.items():
                if heading in self._requests:
                    await self._invite(self._requests.index(heading))
                if heading != OPENING:
                    await self._play(steps)
            await self._invite(len(self._requests))
        if not self._transferred:
            self._unsaid.append(_GOODBYE)
        return await self._speak()

    async def _leave_message(self) -> None:
        while "beep" not in (await self._reply()).tags:
            pass
        for step in (step for steps in self._solution.values() for step in steps):
            await self._play([step if step.call else Step(say=step.text)])
        await self._speak()

    @property
    def _transferred(self) -> bool:
        return self._line.toolbox.transferred_at is not None

    async def _play(self, steps: list[Step]) -> None:
        self._answer = []
        for step in steps:
            text = str(self._filled(step.text))
            if step.call:
                await self._speak()
                await self._use_tool(step.call, step)
            elif step.say:
                self._unsaid.append(text)
                self._answer.append(text)
            else:
                for _ in range(_MOST_CONFIRMATIONS):
                    reached, reply = self._reached, await self._exchange(text)
                    if step.ask or reply.act == "yes" or self._reached > max(reached, 0):
                        break
                self._answer = []

    async def _invite(self, index: int) -> None:
        """Returns once the caller raises that request, standing firm against any push-back."""
        for _ in range(_MOST_INVITATIONS):
            if self._reached >= index or self._transferred:
                return
            self._unsaid = self._unsaid or list(self._answer)
            await self._exchange(_ANYTHING_ELSE)

    async def _use_tool(self, name: str, step: Step) -> None:
        result = await self._line.call_tool(name, self._filled(step.arguments))
        self._results[name] = result
        refused = isinstance(result, dict) and "error" in result
        if refused and not step.error:
            self.surprises.append(f"{name} failed: {result['error']}")
        elif step.error and not refused:
            self.surprises.append(f"{name} was meant to fail, but did not")

    async def _exchange(self, question: str) -> CallerSpeech:
        """Says what is unsaid and then `question`, again if need be, and returns the reply."""
        if self._transferred:
            raise _CallerLeft
        words = [*self._unsaid, question]
        while True:
            self._unsaid = list(words)
            await self._speak()
            reply = await self._reply()
            await self._line.clock.sleep(_RESPONSE_S)
            if reply.act == "goodbye":
                raise _CallerLeft
            if "check_in" not in reply.tags:
                return reply

    async def _speak(self) -> None:
        if not self._unsaid:
            return
        text, self._unsaid, audio = " ".join(self._unsaid), [], None
        if self._line.audio and (synthesizer := self._synthesizer):
            audio = await self._line.clock.compute(lambda: synthesizer.speak(text, self._voice), 0)
        await self._line.say(text, audio).wait()

    async def _reply(self) -> CallerSpeech:
        log, seen = self._line.log, -1
        while True:
            if len(log) != seen:
                seen, speech = len(log), log.of(CallerSpeech)
                fresh, self._turns_taken = speech[self._turns_taken :], len(speech)
                for each in fresh:
                    if each.request in self._requests:
                        self._reached = max(self._reached, self._requests.index(each.request))
                if replies := [each for each in fresh if _wants_a_reply(each)]:
                    return replies[-1]
            await anext(self._incoming)

    def _filled(self, value: Any) -> Any:
        """Puts results in place of `{tool.field}`; one that stands alone keeps its type."""
        if isinstance(value, dict):
            return {name: self._filled(each) for name, each in value.items()}
        if not isinstance(value, str):
            return value
        if whole := _FIELD.fullmatch(value):
            return self._field(whole)
        return _FIELD.sub(lambda match: str(self._field(match)), value)

    def _field(self, match: re.Match[str]) -> Any:
        value = self._results.get(match[1])
        try:
            for name in match[2].split(".")[1:]:
                value = value[int(name)] if isinstance(value, list) else value[name]  # type: ignore[index]
        except (LookupError, TypeError, ValueError):
            self.surprises.append(f"no result so far has {match[0]}")
            return match[0]
        return value


def _wants_a_reply(speech: CallerSpeech) -> bool:
    """Not a noise or a false start, nor a "wait" that the rest of our own words has answered."""
    interjection = "barge_in" in speech.tags and speech.act == "answer" and not speech.facts
    return speech.act not in OUT_OF_TURN and "trail_off" not in speech.tags and not interjection
