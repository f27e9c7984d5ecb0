"""The things that businesses ask callers for: how authors name them, and how people ask."""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from vamos.spec.base import listed
from vamos.spec.caller import FactKind


@dataclass(frozen=True, eq=False)
class Topic:
    id: str
    named: re.Pattern[str]
    """Matches the name of a fact, with spaces for underscores."""
    asked: re.Pattern[str]
    """Matches the words that ask for it."""
    kind: FactKind | None = None
    sentence: str = "The {label} is {value}."
    identifies: bool = False
    """It says who is calling, rather than what they want."""
    or_else: tuple[str, ...] = ()
    """Topics that answer the question where the caller has no fact on this one."""
    units: str = ""
    """Matches the words that follow a count of it."""


def _load() -> tuple[Topic, ...]:
    entries = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    for entry in entries.values():
        for field in ("named", "asked"):
            entry[field] = re.compile(rf"\b(?:{'|'.join(listed(entry[field]))})(?!\w)")
    return tuple(Topic(name, **entry) for name, entry in entries.items())


TOPICS = _load()
"""Compared by identity, so not cached on first use, when two calls could each make their own."""


def topic_of(name: str) -> Topic | None:
    """The topic of a fact's name. The last word weighs most: `table_type` is a type."""
    matches = [(found.end(), topic) for topic in TOPICS if (found := topic.named.search(name))]
    if identifying := [topic for _, topic in matches if topic.identifies]:
        return identifying[0]
    return max(matches, key=lambda match: match[0])[1] if matches else None


def topics_in(text: str) -> list[Topic]:
    """What a text in lower case asks for or speaks of, in order."""
    found = [(at.start(), topic) for topic in TOPICS if (at := topic.asked.search(text))]
    return [topic for _, topic in sorted(found, key=lambda each: each[0])]
