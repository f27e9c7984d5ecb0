"""A figure that the agent stated, and what it was said of."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from vamos.grading import wording
from vamos.grading.turns import GradedTurn
from vamos.grading.wording import mentions, plain
from vamos.spec.statements import Statement
from vamos.spoken import (
    Figure,
    Kind,
    Span,
    clauses,
    sentences,
    stated_figures,
)
from vamos.spoken.mentions import telling_words

_FILLER = telling_words(
    "now current currently total amount today account still again all in has have got we here "
    "after checking check on file moment right due outstanding real actual instead then"
)
_OTHER_SUBJECT = re.compile(
    r"\b(?:last|previous|prior|old|original|paid|payments?|fees?|deposit|credit|refund|tax(?:es)?"
    r"|installments?|limit|minimum|maximum|average|usage|rate|difference|reference|confirmation"
    r"|phone|zip|postal|meter|issued)\b"
)


@dataclass(frozen=True)
class StatedFigure:
    """A figure that the agent stated, and the words around it."""

    figure: Figure
    turn: GradedTurn
    peers: tuple[Figure, ...]
    """The turn's other figures of the kind, whose words are not this one's."""

    @property
    def t(self) -> float:
        return self.turn.time_at(self.figure.start)

    @cached_property
    def sentence(self) -> Span:
        return _around(sentences(self.turn.text), self.figure)

    @property
    def words(self) -> str:
        return self.turn.text[self.sentence.start : self.sentence.end]

    @cached_property
    def clause(self) -> Span:
        return _around(clauses(self.turn.text), self.figure)

    @cached_property
    def share(self) -> Span:
        """The part of its sentence that is not about a peer."""
        taken = [_around(clauses(self.turn.text), peer) for peer in self.peers]
        start = max([self.sentence.start, *(s.end for s in taken if s.end <= self.clause.start)])
        end = min([self.sentence.end, *(s.start for s in taken if s.start >= self.clause.end)])
        return Span(start, end)

    @cached_property
    def topic(self) -> frozenset[str]:
        text, figure = self.turn.text.lower(), self.figure
        words = f"{text[self.share.start : figure.start]} {text[figure.end : self.clause.end]}"
        return stems(telling_words(plain(words)))

    def plain(self, start: int, end: int) -> str:
        return plain(self.turn.text[start:end])


def stated_in(turn: GradedTurn, kind: Kind, today: date) -> list[StatedFigure]:
    alike = [
        f for f in turn.heard(stated_figures(turn.text, today)) if f.value_as(kind) is not None
    ]
    return [
        StatedFigure(figure, turn, tuple(f for f in alike if f is not figure and f.kind == kind))
        for figure in alike
    ]


def stems(words: frozenset[str]) -> frozenset[str]:
    return frozenset(re.sub(r"(?<=\w{3})(?:ed|e|s)$", "", word) for word in words - _FILLER)


def _around(spans: list[Span], figure: Figure) -> Span:
    fallback = Span(figure.start, figure.end)
    return next((span for span in spans if span.start <= figure.start < span.end), fallback)


def is_about(mention: StatedFigure, statement: Statement) -> bool:
    if not statement.about and not statement.not_about:
        return True
    clause = mention.plain(*mention.clause)
    lead = mention.plain(mention.share.start, mention.clause.end)
    nearest = clause if mentions(clause, statement.about) else lead
    if mentions(re.sub(r"\b(?:includ\w+|counting|with) .*", "", nearest), statement.not_about):
        return False
    if not statement.about:
        return True
    if named := _names(mention.plain(*mention.share), statement.about):
        return any(named)
    # "That comes to $214.07" takes its subject from the words, or the question, before it.
    turn = mention.turn
    of_peers = (mention.plain(*_around(clauses(turn.text), peer)) for peer in mention.peers)
    if _OTHER_SUBJECT.search(lead) or any(mentions(words, statement.about) for words in of_peers):
        return False
    if mentions(mention.plain(0, mention.figure.start), statement.about):
        return True
    asked = turn.request or (turn.prompt and mentions(plain(turn.prompt.text), statement.about))
    return bool(asked) and not (mention.topic and mention.peers)


def _names(text: str, subjects: list[str]) -> list[bool]:
    """For each mention of the subject, whether it stands: not so in "$98 is not past due"."""
    return [
        not clause.denies(*found.span())
        for clause in wording.clauses(text)
        for found in wording.any_of(*subjects).finditer(clause.text)
    ]
