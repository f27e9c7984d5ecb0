"""Where a speaker stands on a meaning: each clause that states it, or states its opposite."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from vamos.grading.meanings import LIBRARY, Meaning, compiled
from vamos.grading.wording import Clause, any_of, clauses
from vamos.spec.statements import Statement


@dataclass(frozen=True)
class Stance:
    agrees: bool
    """With the statement as its author put it, any `not` included."""
    clause: Clause
    position: int
    """Of the clause in its text."""
    asserted: bool
    """False in a question, an echo of the caller, or something that only might be."""


def stances(text: str, statement: Statement) -> Iterator[Stance]:
    name = statement.meaning or ""
    meaning = LIBRARY[name.removeprefix("not ")] if name else Meaning("", factual=False)
    wanted = not name.startswith("not ")
    patterns = [
        (compiled(meaning.states), wanted),
        (compiled(meaning.contrary), not wanted),
        (any_of(*statement.phrases), True),
        (any_of(*statement.opposite), False),
    ]
    parts = clauses(text)
    for position, clause in enumerate(parts):
        if statement.phrases and any("," in phrase for phrase in statement.phrases):
            clause = replace(clause, text=clause.sentence)
        for match, agrees in _longest(clause.text, patterns):
            start, end = match.span()
            denied = meaning.deniable and clause.denies(start, end)
            asserted = (
                replace(clause, asks=False).asserts(start)
                if meaning.offered
                else clause.asserts(start)
            )
            if meaning.factual and clause.is_unreal(start):
                asserted = False
            yield Stance(agrees != denied, clause, position, asserted)


def _longest(
    text: str, patterns: list[tuple[re.Pattern[str], bool]]
) -> Iterator[tuple[re.Match[str], bool]]:
    """Matches in order; of two that overlap, the earlier and then the longer."""
    found = [(match, agrees) for pattern, agrees in patterns for match in pattern.finditer(text)]
    reached = 0
    for match, agrees in sorted(found, key=lambda each: (each[0].start(), -each[0].end())):
        if match.start() >= reached:
            reached = match.end()
            yield match, agrees
