"""The words that a domain adds to the grader's and the scripted caller's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from vamos.spec.domain_parts import domain_parts


@dataclass(frozen=True)
class Meaning:
    """Wordings are written as `compiled` reads them."""

    states: str
    contrary: str = ""
    """Wordings that state the opposite. A denial of either kind states the other."""
    hints: str = ""
    """Wordings that are enough to state it, but too weak to contradict anything or be a leak."""
    rivals: str = ""
    """Other statuses, which one thing cannot have at the same time."""
    rise_of: str = ""
    """A quantity whose rise states it, where two figures show that: "from 560 to 700 kWh"."""
    fall_of: str = ""
    personal: bool = False
    """Said of nobody in particular, as a rule of the policy, it is only a hint."""
    matter: str = ""
    """Of a change: words for what it is about. After a write, any report with one of them states
    it, and so does a plain "that's done"."""
    factual: bool = True
    """It must be so now: "that would be overdue" does not state it."""
    lasting: bool = False
    """The future will do for the present: "you will be covered until March"."""
    offered: bool = False
    """A question puts it too: "shall I transfer you?"."""
    deniable: bool = True
    """False where a denial says nothing: "not more than the limit" still names a limit."""


@dataclass(frozen=True)
class FollowUp:
    """A question that the scripted caller asks if the agent left out part of its answer."""

    asked: str
    """A pattern for the caller's request."""
    answered: str
    """A pattern for any sign of an answer."""
    question: str


@dataclass(frozen=True)
class Vocabulary:
    """A domain's `vocabulary` module holds one as `VOCABULARY`. It applies to every call."""

    meanings: Mapping[str, Meaning] = field(default_factory=dict)
    follow_ups: tuple[FollowUp, ...] = ()
    things: tuple[str, ...] = ()
    """Nouns for what can have a status."""
    kinds: tuple[str, ...] = ()
    """Those things whose noun alone tells them from the others: a bill is not a plan."""
    outside_balance: tuple[str, ...] = ()
    """Those kinds that are no part of a balance."""
    qualifiers: tuple[str, ...] = ()
    """Adjectives that pick one thing out of several."""
    types: tuple[str, ...] = ()
    """Those qualifiers that name a type of thing, such as debit and credit."""


def vocabularies() -> tuple[Vocabulary, ...]:
    return domain_parts("vocabulary", "VOCABULARY")


def domain_meanings() -> dict[str, Meaning]:
    return {name: meaning for each in vocabularies() for name, meaning in each.meanings.items()}


@cache
def compiled(wordings: str) -> re.Pattern[str]:
    """One regular expression a line, over `plain` text.

    `~3` stands for up to three words, none of them a denial.
    """
    lines = "|".join(line.strip() for line in wordings.splitlines() if line.strip())
    lines = re.sub(r"~(\d+) ", r"(?:(?!(?:not?|never|nothing)\\b)\\S+ ){0,\1}?", lines)
    return re.compile(rf"(?<!\w)(?:{lines or '(?!)'})(?!\w)")
