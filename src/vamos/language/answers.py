"""Readers' answers as evidence in a call's log: how they are written and how they are found."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import astuple

from vamos.language.questions import Answer, Finding, Lean, Question
from vamos.language.rules import RuleReader
from vamos.record.events import Reading
from vamos.record.log import Log

_RULES = RuleReader()
_watchers: ContextVar[tuple[list[tuple[Question, Answer]], ...]] = ContextVar("seen", default=())
_live: ContextVar[Callable[[Question], Answer | None] | None] = ContextVar("live", default=None)


class Answers:
    """The answers in a log: the verifier's, else the local reader's, else those of the rules.

    With a `lean`, every doubt is settled one way. A verdict that this changes is unsure.
    """

    def __init__(self, log: Log, lean: Lean | None = None) -> None:
        self._lean = lean
        readings = [event for event in log if isinstance(event, Reading)]
        self._readings = sorted(readings, key=lambda each: each.reader == "verifier")[::-1]

    def get(self, question: Question, guess: Answer | None = None) -> Answer:
        """`guess` takes the place of the rules' answer."""
        live = _live.get()
        answer = self._logged(question) or (live(question) if live else None)
        answer = answer or guess or _RULES.answer(question)
        for seen in _watchers.get():
            seen.append((question, answer))
        return answer.leaning(self._lean) if self._lean else answer

    def _logged(self, question: Question) -> Answer | None:
        for reading in self._readings:
            if (found := reading.answers.get(question.key)) is not None:
                maybe = reading.maybe.get(question.key, [])
                return Answer(
                    tuple(Finding(*each) for each in found),
                    tuple(Finding(*each) for each in maybe),
                    reading.reader,
                )
        return None


@contextmanager
def consulted() -> Iterator[list[tuple[Question, Answer]]]:
    """Collects every question that is looked up within the block, with its answer."""
    seen: list[tuple[Question, Answer]] = []
    token = _watchers.set((*_watchers.get(), seen))
    try:
        yield seen
    finally:
        _watchers.reset(token)


@contextmanager
def answered_by(answer: Callable[[Question], Answer | None]) -> Iterator[None]:
    """Within the block, a question that the log does not answer goes straight to `answer`."""
    token = _live.set(answer)
    try:
        yield
    finally:
        _live.reset(token)


def as_event(t: float, reader: str, answered: Iterable[tuple[Question, Answer]]) -> Reading:
    answers = {question.key: answer for question, answer in answered}
    return Reading(
        t=t,
        reader=reader,
        answers={key: [astuple(f) for f in each.findings] for key, each in answers.items()},
        maybe={key: [astuple(f) for f in a.maybe] for key, a in answers.items() if a.maybe},
    )
