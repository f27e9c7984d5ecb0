"""What is said on the telephone alone: queue announcements, and asking for someone by name."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from vamos.language.grammar import Clause, clauses
from vamos.language.meaning import Meaning, load_meanings
from vamos.language.rules import RuleReader
from vamos.language.text import normalise


@cache
def phone_meanings() -> Mapping[str, Meaning]:
    return load_meanings(Path(__file__).with_name("telephony"))


def asks_for_someone(reader: RuleReader, text: str) -> bool:
    """Whether the text ends by asking whether the right person is on the line."""
    meaning = phone_meanings()["asks_for_someone"]
    said = clauses(normalise(text))
    last_question = max((at for at, each in enumerate(said) if each.asks), default=0)
    return any(reader.guess(meaning, each).stance == "states" for each in said[last_question:])


def is_announcement(reader: RuleReader, clause: Clause) -> bool:
    """Whether it surely only tells someone on hold to go on waiting."""
    guess = reader.guess(phone_meanings()["queue"], clause)
    return guess.stance == "states" and not guess.unsure and not clause.asks
