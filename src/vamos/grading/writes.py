"""What the agent changed, and which kinds of change the words of each write point to."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from vamos.grading.known_facts import fields
from vamos.grading.names import field_words, is_a_look_up, is_surely_a_write, topic_of
from vamos.grading.phrases import has, roots
from vamos.language import Meaning
from vamos.record.events import CallStarted, RowChange, ToolCall
from vamos.spec.meanings import builtin_meanings
from vamos.spoken.tokens import wordset

_ONLY_POSSIBLE = wordset("can may eligible allowed available needs requires required max")
_LAG_S = 1.0
"""A row is polled, and a report is posted, a little after the write."""


@dataclass(frozen=True)
class Write:
    t: float
    failed: bool
    topic: frozenset[str]
    """The roots of its tool's name, its arguments and what it changed in rows."""
    outcome: frozenset[str] = frozenset()
    """The roots of what it returned."""
    unconfirmed: bool = False
    """Its result shows neither success nor failure, so it counts as failed, though unsurely."""
    lag_s: float = 0
    """Where it was only learnt of afterwards, it may have been this much later than `t`."""
    may_be_a_look_up: bool = False
    """Nothing says which tools write, and its name has no verb that would tell."""

    @classmethod
    def named(cls, name: str) -> "Write":
        """One of which only the name is known."""
        return cls(0, False, topic_of(name))

    def fits(self, change: Meaning) -> bool:
        """Whether its words point to that kind of change, and not to a rival status."""
        if not self.topic.isdisjoint(core_roots(change)):
            return True
        known = builtin_meanings()
        rivals = (core_roots(known[name]) for name in change.rivals if name in known)
        if any(not self.topic.isdisjoint(each) for each in rivals):
            return False
        return bool(self.topic & _telling_roots(change) or self.outcome & core_roots(change))


def writes_of(start: CallStarted, calls: list[ToolCall], changes: list[RowChange]) -> list[Write]:
    """Every attempt, in order. A row that changed with no tool call is a write of its own."""
    found: list[Write] = []
    explained: set[int] = set()
    for call in calls:
        rows = [] if call.error else [c for c in changes if call.t <= c.t <= call.end]
        explained.update(map(id, rows))
        known = start.tools or start.writes
        if call.name in start.writes if known else not is_a_look_up(call.name):
            words = f"{call.name} {_texts(call.arguments)} {' '.join(map(_in_words, rows))}"
            names = " ".join(name for name, value in fields(call.result) if value)
            outcome = topic_of("" if call.error else f"{names} {_texts(call.result)}")
            lag_s, failed = _LAG_S * call.reported, call.error or call.unconfirmed
            t = call.t - lag_s
            doubtful = not (known or rows or is_surely_a_write(call.name))
            found.append(
                Write(t, failed, topic_of(words), outcome, call.unconfirmed, lag_s, doubtful)
            )
    found += [
        Write(change.t - _LAG_S, False, topic_of(_in_words(change)), lag_s=_LAG_S)
        for change in changes
        if id(change) not in explained
    ]
    return sorted(found, key=lambda write: write.t)


def is_named_for(change: Meaning, name: str, value: object) -> bool:
    """Whether a field that is set records such a change, as `paid_on` and `last_payment` do.

    `cancellation_fee`, `refundable_cents` and `due_date` have its words, but record none.
    """
    words = field_words(name)
    if any(word in _ONLY_POSSIBLE or word[2:].endswith("able") for word in words):
        return False
    outcomes = [change.name, *(each for each in change.phrases if " " not in each)]
    if has(" ".join(words), outcomes):
        return True
    # Of "payment ... processed", the payment is the thing that a record would be of.
    things = roots(" ".join(each.split()[0] for each in change.phrases if " ... " in each))
    head = roots(" ".join(words if value is True else words[-1:]))
    return bool(head & (core_roots(change) | (things & _telling_roots(change))))


@cache
def changes() -> tuple[Meaning, ...]:
    """The built-in kinds of change."""
    known = builtin_meanings()
    return tuple(known[name] for name in sorted(known) if known[name].change and name != "done")


@cache
def core_roots(change: Meaning) -> frozenset[str]:
    """Of the words that state it by themselves."""
    return roots(" ".join([change.name, *(each for each in change.phrases if " " not in each)]))


@cache
def _telling_roots(change: Meaning) -> frozenset[str]:
    """Of its phrases, less those that other kinds of change use too."""
    shared = _uses_of_roots(each for each in changes() if each.name != change.name)
    return frozenset(root for root in roots(" ".join(change.phrases)) if not shared[root])


def _uses_of_roots(meanings: Iterable[Meaning]) -> Counter[str]:
    return Counter(root for each in meanings for root in roots(" ".join(each.phrases)))


def _texts(data: Any) -> str:
    """Its short values, such as a status. Prose and identifiers would fit anything."""
    values = (value for _, value in fields(data) if isinstance(value, str))
    return " ".join(value for value in values if len(value) < 60 and not re.search(r"\d", value))


def _in_words(change: RowChange) -> str:
    before = change.before or {}
    new = {name: value for name, value in (change.after or {}).items() if before.get(name) != value}
    columns = " ".join(new) if before else ""
    return f"{change.table} {columns} {_texts(new)} {'cancelled' * (change.after is None)}"
