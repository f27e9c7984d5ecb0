"""The things that businesses ask callers for: how authors name them, and how people ask."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from vamos.language.cues import Cue, load_yaml
from vamos.language.text import Span
from vamos.spoken import Kind


@dataclass(frozen=True, eq=False)
class Topic:
    id: str
    named: Cue
    """In the name of a fact, with spaces for underscores."""
    asked: Cue
    """The words that ask for it."""
    kind: Kind | Literal["text", "name"] | None = None
    sentence: str = "The {label} is {value}."
    identifies: bool = False
    """It says who is calling, rather than what they want."""
    or_else: tuple[str, ...] = ()
    """Topics that answer the question where the caller has no fact on this one."""
    units: tuple[str, ...] = ()
    """The words that follow a count of it, which may take an "s"."""


def _load() -> tuple[Topic, ...]:
    file = load_yaml(Path(__file__).with_suffix(".yaml"))
    for entry in file["topics"].values():
        entry |= {field: Cue(entry[field], file["words"]) for field in ("named", "asked")}
    return tuple(Topic(name, **entry) for name, entry in file["topics"].items())


TOPICS = _load()
"""Compared by identity, so not cached on first use, when two calls could each make their own."""


def topic_of(name: str) -> Topic | None:
    """The topic of a fact's name. The last word weighs most: `table_type` is a type."""
    matches = [(found[0].end, topic) for topic in TOPICS if (found := topic.named.find(name))]
    if identifying := [topic for _, topic in matches if topic.identifies]:
        return identifying[0]
    return max(matches, key=lambda match: match[0])[1] if matches else None


@lru_cache(maxsize=4096)
def mentions(text: str) -> tuple[tuple[Topic, Span], ...]:
    """Each place where the text asks for a topic or speaks of it, the most specific topic first."""
    return tuple((topic, span) for topic in TOPICS for span in topic.asked.find(text))


def topics_in(text: str) -> list[Topic]:
    """In the order of the text."""
    ordered = sorted(mentions(text), key=lambda each: each[1].start)
    return list(dict.fromkeys(topic for topic, _ in ordered))


def named_by(text: str) -> list[Topic]:
    """The topics of which the text is just the name, with no other word."""
    return [topic for topic, span in mentions(text) if span == (0, len(text))]
