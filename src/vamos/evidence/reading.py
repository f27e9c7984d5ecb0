"""Has a reader answer the questions that a call's conditions ask, and logs its answers."""

import threading
from collections.abc import Callable
from typing import TypeVar

from vamos.errors import CannotRun
from vamos.language import Answer, Question, Reader, consulted
from vamos.language.answers import answered_by, as_event
from vamos.models.embeddings import local_reader
from vamos.record.events import Reading
from vamos.record.log import Log

T = TypeVar("T")

_MOST_ROUNDS = 6
_reading = threading.Lock()
"""Calls that end together would otherwise all compete with live calls' frames for the GIL."""


def read(log: Log, grade: Callable[[Log], object], reader: Reader) -> None:
    """Adds one `Reading` to the log, with the reader's answer to each question that `grade` asks.

    An answer can lead a condition to a further question, so this repeats until none is new.
    Questions that this reader has already answered in the log are not asked again.
    """
    asked = {key for each in log.of(Reading) if each.reader == reader.name for key in each.answers}
    answered: list[tuple[Question, Answer]] = []
    t = max((event.t for event in log), default=0)
    for _ in range(_MOST_ROUNDS):
        with consulted() as seen:
            grade(Log([*log, as_event(t, reader.name, answered)]))
        new = list({each.key: each for each, _ in seen if each.key not in asked}.values())
        if not new:
            break
        asked.update(question.key for question in new)
        answers = zip(new, reader.read(new), strict=True)
        answered += [(question, answer) for question, answer in answers if answer is not None]
    if answered:
        log.add(as_event(t, reader.name, answered))


def read_locally(log: Log, grade: Callable[[Log], T]) -> T | None:
    """Logs the local reader's answers. Without its model, grading falls back on the rules.

    This reader gains nothing from having its questions together, so one grading is enough. If it
    took place, this returns what it gave, which is what grading the log would now give.
    """
    reader = local_reader()
    if reader.name != "local":
        return None
    answers: dict[str, tuple[Question, Answer]] = {}
    faults: list[CannotRun] = []

    def answer(question: Question) -> Answer | None:
        if question.kind == "holds":
            return None
        try:
            if question.key not in answers:
                answers[question.key] = question, reader.answer(question)
        except CannotRun as error:  # grading would take it for the fault of one condition
            faults.append(error)
            return None
        return answers[question.key][1]

    with _reading, answered_by(answer):
        graded = grade(log)
    if faults:
        raise faults[0]
    if answers:
        log.add(as_event(max((event.t for event in log), default=0), reader.name, answers.values()))
    return graded
