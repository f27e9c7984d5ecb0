"""The moves of any telephone dialogue: say, ask, confirm, use a tool, and repair.

A dialogue is a generator. It yields a `Step` whenever it needs the caller or a tool, so that it
reads from top to bottom, and can be replayed from a chat's messages.
"""

import re
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Generic, TypeVar

from vamos.dialogue.turn import CallerTurn
from vamos.spoken.sentence_stream import sentences

T = TypeVar("T")
Result = dict[str, Any]

TRIES = 4
"""How many times the agent asks one question."""
NOT_CAUGHT = "Sorry, I didn't catch that."
_PASSING_FAULT = re.compile(r"time.?out|timed out|unavailable|try again|temporar|\b50[0-9]\b", re.I)


@dataclass(frozen=True)
class Step:
    """Says `sentences`, then uses `tool` and is sent its result, or else is sent an `Answer`."""

    sentences: tuple[str, ...] = ()
    tool: str | None = None
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Answer:
    text: str
    unsaid: tuple[str, ...]
    """The step's sentences that were not played to the end."""
    overheard: tuple[str, ...]
    """What the caller said earlier, while a tool was in use."""


Talk = Generator[Step, Any, T]
"""A part of a dialogue, which returns a value."""


@dataclass(frozen=True)
class Slot(Generic[T]):
    """Something to find out from the caller."""

    question: str
    read: Callable[[CallerTurn], T | None]


class Digression(Exception):
    """Instead of answering, the caller asked for something else or said goodbye."""

    def __init__(self, turn: CallerTurn) -> None:
        self.turn = turn


class Unanswered(Exception):
    """The caller does not know, or could not be understood."""


class ToolFailed(Exception):
    pass


class Dialogue:
    def __init__(self, today: date) -> None:
        self.today = today
        self.turn = CallerTurn("")
        """The caller's latest turn."""
        self.cut_off = False
        """Whether that turn interrupted the agent."""
        self.turns: list[CallerTurn] = []
        self.overheard: list[CallerTurn] = []
        self.digresses: Callable[[CallerTurn], bool] = lambda turn: False
        """Tells whether a turn that is not an answer changes the subject."""
        self.refusal = ""
        """What was refused in the present request, to say again if the caller insists."""
        self._to_say: list[str] = []

    def say(self, text: str) -> None:
        """Adds to the next reply.

        If a statement is interrupted, it is repeated in the one after.
        """
        self._to_say += [part for part in sentences(text) if part not in self._to_say]

    def refuse(self, text: str) -> None:
        self.refusal = text
        self.say(text)

    def not_caught(self) -> None:
        if not self.cut_off:  # otherwise it was a noise over the agent, who just carries on
            self.say(NOT_CAUGHT)

    def ask(
        self, question: str, answers: Callable[[CallerTurn], object] = lambda _: False
    ) -> Talk[CallerTurn]:
        """Asks, and handles "pardon?", "hold on" and "hello?" unless the turn also `answers`."""
        asking = prompt = sentences(question)
        statements = self._to_say
        while True:
            answer: Answer = yield Step((*self._to_say, *prompt))
            self._to_say = [s for s in answer.unsaid if s not in prompt and s != NOT_CAUGHT]
            self.cut_off = bool(answer.unsaid)
            self.overheard += map(CallerTurn, answer.overheard)
            turn = self.turn = CallerTurn(answer.text)
            self.turns.append(turn)
            prompt = asking
            if not (turn.wants_repeat or turn.asks_for_time or turn.is_idle) or answers(turn):
                return turn
            if turn.wants_repeat:
                self._to_say = statements
            elif turn.asks_for_time and not self._to_say:
                prompt = ["Take your time."]

    def get(self, slot: Slot[T], told: CallerTurn | None = None, tries: int = TRIES) -> Talk[T]:
        """The slot's value, from what the caller has `told` already, or else by asking."""
        if told and (value := slot.read(told)) is not None:
            return value
        for left in reversed(range(tries)):
            turn = yield from self.ask(slot.question, slot.read)
            if (value := slot.read(turn)) is not None:
                return value
            self.stay_on_subject()
            if turn.does_not_know or not left:
                break
            self.not_caught()
        raise Unanswered

    def check(
        self, read_back: str, corrects: Callable[[CallerTurn], object] = lambda _: False
    ) -> Talk[bool]:
        """Asks whether a detail was heard correctly. Any correction is then in `self.turn`."""
        return self.put(
            read_back, "Is that right?", lambda turn: False if corrects(turn) else turn.confirms
        )

    def consent(self, read_back: str, question: str) -> Talk[bool]:
        """Whether the caller agrees to a change, without reservation."""
        return self.put(read_back, question, lambda turn: turn.consents)

    def put(
        self, read_back: str, question: str, verdict: Callable[[CallerTurn], bool | None]
    ) -> Talk[bool]:
        """Asks a yes-or-no question. A yes counts only if all of `read_back` was played."""
        for _ in range(TRIES):
            self.say(read_back)
            turn = yield from self.ask(question, lambda turn: verdict(turn) is not None)
            unheard = [s for s in self._to_say if s in read_back]
            self._to_say = [s for s in self._to_say if s not in unheard]
            if (agreed := verdict(turn)) is None:
                self.stay_on_subject()
            elif not (agreed and unheard):
                return agreed
        raise Unanswered

    def stay_on_subject(self) -> None:
        if self.digresses(self.turn):
            raise Digression(self.turn)

    def attempt(self, tool: str, /, **arguments: Any) -> Talk[Result]:
        """Returns the tool's result, which may hold an `error`.

        A transient error is retried once.
        """
        result = yield Step((), tool, arguments)
        if isinstance(result, dict) and _PASSING_FAULT.search(str(result.get("error", ""))):
            result = yield Step((), tool, arguments)
        return result if isinstance(result, dict) else {"result": result}

    def use(self, tool: str, /, **arguments: Any) -> Talk[Result]:
        result = yield from self.attempt(tool, **arguments)
        if "error" in result:
            raise ToolFailed(result["error"])
        return result

    def hand_over(self, tool: str, /, **arguments: Any) -> Talk[None]:
        """Says everything that is pending, and then calls the tool that transfers the call."""
        said, self._to_say = tuple(self._to_say), []
        result = yield Step(said, tool, arguments)
        if isinstance(result, dict) and "error" in result:
            yield from self.use(tool, **arguments)
        while True:
            yield Step(("Please hold.",))


@dataclass(frozen=True)
class Script:
    """The dialogue for one business, which is recognised by its tools."""

    tools: frozenset[str]
    talk: Callable[[Dialogue], Talk[None]]
