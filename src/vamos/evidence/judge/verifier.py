"""The LLM verifier: asks a chat model about a finished call, and logs what holds up."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from vamos.errors import HarnessFault
from vamos.evidence.judge.prompt import ASPECTS, in_plain_language, instructions
from vamos.evidence.judge.reply import Answer, read_reply
from vamos.evidence.judge.transcript import Entry, entries
from vamos.models.cost import cost
from vamos.models.load import load_chat
from vamos.models.protocols import Message
from vamos.record.events import Judgement, ModelCall
from vamos.record.log import Log
from vamos.spec.conditions import Condition
from vamos.spec.verifier import VerifierSettings

Source = Literal["verifier", "shadow", "review"]

_ATTEMPTS = 2


def questions(conditions: Sequence[Condition], source: Source) -> dict[str, str]:
    """What is asked of these conditions, by id: their own requirements, or the shadow's."""
    if source == "verifier":
        return {each.id: each.requirement for each in conditions if each.needs_verifier}
    return {each.id: text for each in conditions if (text := in_plain_language(each, conditions))}


class Verifier:
    """Its events carry the time at which the call ended, since it works off the call's clock."""

    def __init__(self, settings: VerifierSettings, log: Log, call_key: str | int) -> None:
        self._settings, self._log = settings, log
        self._chat = load_chat(settings, call_key)
        self._record = entries(log)
        self._end_s = max((entry.t for entry in self._record), default=0)
        self._last_sent: list[Message] = []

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
            t, answer = self._end_s, Answer(True, f"the verifier passed all {len(turns)} turns")
            if faults:
                number, t, first = faults[0]
                reason = f"in turn {number} of {len(turns)}, {first.reason}"
                answer = Answer(first.passed, reason, first.quotes)
            self._add(f"review_{aspect}", "review", requirement, answer, t)

    def _ask(self, requirements: Mapping[str, str], record: Sequence[Entry]) -> dict[str, Answer]:
        """An unusable answer is asked for again, with its fault; a usable one stands."""
        messages: list[Message] = [
            {"role": "system", "content": instructions(requirements)},
            {"role": "user", "content": "\n".join(entry.line for entry in record)},
        ]
        answers: dict[str, Answer] = {}
        wanted = list(requirements)
        for _ in range(_ATTEMPTS if wanted else 0):
            try:
                text = self._complete(messages)
            except HarnessFault as error:
                return answers | dict.fromkeys(wanted, Answer(None, str(error)))
            answers |= read_reply(text, wanted, record)
            faults = {name: a.reason for name, a in answers.items() if a.passed is None}
            if not (wanted := list(faults)):
                break
            again = f"These verdicts are unusable. Give them again: {json.dumps(faults)}"
            messages = [
                *messages,
                {"role": "assistant", "content": text or "(nothing)"},
                {"role": "user", "content": again},
            ]
        return answers

    def _complete(self, messages: list[Message]) -> str:
        reply = self._chat.complete(messages)
        self._log.add(
            ModelCall(
                t=self._end_s,
                end=self._end_s,
                owner="verifier",
                stage="llm",
                model=self._chat.name,
                request=[message for message in messages if message not in self._last_sent],
                reply=reply.as_message(),
                usage=reply.usage,
                cost_usd=cost(self._settings.price, reply.usage),
            )
        )
        self._last_sent = messages
        return reply.text

    def _add(self, name: str, source: Source, requirement: str, answer: Answer, t: float) -> None:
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
