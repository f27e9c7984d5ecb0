"""The LLM verifier: asks a chat model about a finished call, and logs what holds up."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal

from vamos.evidence.judge.conversation import Conversation, Field, closed
from vamos.evidence.judge.prompt import ASPECTS, in_plain_language, instructions
from vamos.evidence.judge.reader import VerifierReader
from vamos.evidence.judge.reply import Judged, Unusable, read_verdict
from vamos.evidence.judge.transcript import Entry, entries
from vamos.evidence.reading import read
from vamos.models.protocols import Message
from vamos.record.events import Judgement, Note
from vamos.record.log import Log
from vamos.spec.conditions import Condition
from vamos.spec.verifier import VerifierSettings

Source = Literal["verifier", "shadow", "review"]


def questions(conditions: Sequence[Condition], source: Source) -> dict[str, str]:
    """What is asked of these conditions, by id: their own requirements, or the shadow's."""
    if source == "verifier":
        return {each.id: each.requirement for each in conditions if each.needs_verifier}
    return {each.id: text for each in conditions if (text := in_plain_language(each, conditions))}


class Verifier:
    def __init__(self, settings: VerifierSettings, log: Log, call_key: str | int) -> None:
        self._settings, self._log = settings, log
        self._record = entries(log, labelled=not settings.decide)
        self._end_s = max((entry.t for entry in self._record), default=0)
        self._conversation = Conversation(settings, log, call_key, self._end_s)

    def decide(self, grade: Callable[[Log], object]) -> None:
        """Answers the language questions that `grade` asks. The local reader's fill any gaps."""
        reader = VerifierReader(self._conversation, self._log)
        read(self._log, grade, reader)
        if reader.faults:
            text = f"The verifier left a question about wording unanswered: {reader.faults[0]}"
            self._log.add(Note(t=self._end_s, kind="unanswered", text=text))

    def judge(self, conditions: Sequence[Condition]) -> None:
        """The shadow is asked separately, so that turning it on cannot sway a verdict."""
        self._judge_call(questions(conditions, "verifier"), "verifier")
        if self._settings.shadow:
            self._judge_call(questions(conditions, "shadow"), "shadow")
        if self._settings.review:
            self._review({aspect: ASPECTS[aspect] for aspect in self._settings.review})

    def _judge_call(self, requirements: dict[str, str], source: Source) -> None:
        for name, answer in self._ask(requirements, self._record).items():
            self._add(name, source, requirements[name], answer, self._end_s)

    def _review(self, aspects: dict[str, str]) -> None:
        """Each turn is judged on the record up to its end, as the agent knew no more."""
        turns = [(t, self._ask(aspects, record)) for t, record in _turns(self._record)]
        for aspect, requirement in aspects.items():
            answers = [(number, t, each[aspect]) for number, (t, each) in enumerate(turns, 1)]
            faults = [each for each in answers if each[2].passed is False]
            faults += [each for each in answers if each[2].passed is None]
            t, answer = self._end_s, Judged(True, f"the verifier passed all {len(turns)} turns")
            if faults:
                number, t, first = faults[0]
                reason = f"in turn {number} of {len(turns)}, {first.reason}"
                answer = Judged(first.passed, reason, first.quotes)
            self._add(f"review_{aspect}", "review", requirement, answer, t)

    def _ask(self, requirements: Mapping[str, str], record: Sequence[Entry]) -> dict[str, Judged]:
        absence = self._settings.decide
        messages: list[Message] = [
            {"role": "system", "content": instructions(requirements, absence_allowed=absence)},
            {"role": "user", "content": "\n".join(entry.line for entry in record)},
        ]
        schema = closed(
            quotes={"type": ["array", "null"] if absence else "array", "items": {"type": "string"}},
            violation={"type": ["string", "null"]},
            met={"type": "boolean"},
        )
        field = Field(schema, partial(read_verdict, record, absence))
        answers = self._conversation.ask(messages, dict.fromkeys(requirements, field))
        return {
            name: Judged(None, str(answer)) if isinstance(answer, Unusable) else answer
            for name, answer in answers.items()
        }

    def _add(self, name: str, source: Source, requirement: str, answer: Judged, t: float) -> None:
        unusable = "the verifier gave no usable verdict: " * (answer.passed is None)
        self._log.add(
            Judgement(
                t=t,
                condition=name,
                source=source,
                requirement=requirement,
                passed=answer.passed,
                reason=unusable + answer.reason,
                quotes=list(answer.quotes),
            )
        )


def _turns(record: list[Entry]) -> Iterator[tuple[float, list[Entry]]]:
    """The start of each run of the agent's words and deeds, and the record up to its end."""
    start = None
    for index, entry in enumerate(record):
        if entry.kind == "agent" or entry.notes.get("by") == "agent":
            start = entry.t if start is None else start
        elif entry.kind == "caller" and start is not None:
            yield start, record[:index]
            start = None
    if start is not None:
        yield start, record
