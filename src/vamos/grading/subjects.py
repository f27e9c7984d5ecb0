"""A figure that the agent stated, and what it was said of."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from vamos.grading.inquiry import NO, PERHAPS, PROBABLY, YES
from vamos.grading.phrases import has, occurrences, plain
from vamos.grading.turns import GradedTurn
from vamos.language import Span, cues
from vamos.language.figures import stated_figures
from vamos.language.figures.context import REACH, segments, telling_words
from vamos.language.words import lemma
from vamos.spec.statements import Statement
from vamos.spoken import Figure, Kind
from vamos.spoken.tokens import wordset

_FILLER = telling_words(
    "now current currently total amount today account still again all in has have got we here "
    "after checking check on file moment right due outstanding real actual instead then"
)
_OTHER_SUBJECTS = wordset(
    "last previous prior old original paid payment fee deposit credit refund tax installment limit"
    " minimum maximum average usage rate difference reference confirmation phone zip postal issued"
)
_UNITS = wordset("second minute hour day week month year dollar cent percent kwh kilowatt")
_STREETS = wordset("street st avenue ave road rd lane boulevard")
_CODES = wordset("reference confirmation code number")
_AN_EXAMPLE = ("for example", "for instance", "let us say", "suppose", "imagine", "some customers")
_CANNOT = ("I can not", "we can not", "I could not", "am unable", "am not able")
_BOUNDS = wordset(
    "than over above beyond past under below exceed until before after without unless if"
)
_MOST_PEERS = 6  # on either side, which keeps the work linear


@dataclass(frozen=True)
class StatedFigure:
    """A figure that the agent stated, and the words around it."""

    figure: Figure
    turn: GradedTurn
    peers: tuple[Figure, ...]
    """The turn's nearby figures of the kind, whose words are not this one's."""

    @property
    def t(self) -> float:
        return self.turn.time_at(self.figure.start)

    @cached_property
    def sentence(self) -> Span:
        return _around(segments(self.turn.text)[0], self.figure)

    @property
    def words(self) -> str:
        return self.turn.text[self.sentence.start : self.sentence.end]

    @cached_property
    def clause(self) -> Span:
        return _clause_of(self.figure, self.turn.text, self.peers)

    @cached_property
    def share(self) -> Span:
        """The part of its sentence that is not about a peer."""
        taken = self.clauses_of_peers
        start = max([self.sentence.start, *(s.end for s in taken if s.end <= self.clause.start)])
        end = min([self.sentence.end, *(s.start for s in taken if s.start >= self.clause.end)])
        return Span(start, end)

    @cached_property
    def clauses_of_peers(self) -> list[Span]:
        everyone = (self.figure, *self.peers)
        return [_clause_of(peer, self.turn.text, everyone) for peer in self.peers]

    @cached_property
    def topic(self) -> frozenset[str]:
        figure = self.figure
        words = (
            f"{self.text(self.share.start, figure.start)} {self.text(figure.end, self.clause.end)}"
        )
        return stems(telling_words(words))

    def text(self, start: int, end: int) -> str:
        """Words of its turn, from near the figure."""
        figure = self.figure
        return self.turn.text[max(start, figure.start - REACH) : min(end, figure.end + REACH)]


def stated_in(turn: GradedTurn, kind: Kind, today: date) -> list[StatedFigure]:
    alike = [
        f for f in turn.heard(stated_figures(turn.text, today)) if f.value_as(kind) is not None
    ]
    return [
        StatedFigure(figure, turn, tuple(f for f in near if f is not figure and f.kind == kind))
        for at, figure in enumerate(alike)
        for near in [alike[max(0, at - _MOST_PEERS) : at + _MOST_PEERS]]
    ]


def stems(words: frozenset[str]) -> frozenset[str]:
    return frozenset(map(lemma, words - _FILLER))


def _around(spans: Sequence[Span], figure: Figure) -> Span:
    at = bisect_right(spans, figure.start, key=lambda span: span.start) - 1
    return spans[at] if at >= 0 and figure.start < spans[at].end else Span(figure.start, figure.end)


def _clause_of(figure: Figure, text: str, others: Iterable[Figure]) -> Span:
    """Of "$98 past due out of $214 in all", each figure has its own half."""
    start, end = _around(segments(text)[1], figure)
    for other in others:
        if start <= other.start < figure.start:
            if found := cues.find("joiner", text[other.end : figure.end]):
                start = min(other.end + found[0].end, figure.start)
        elif figure.start < other.start < end:
            if found := cues.find("joiner", text[figure.end : other.end]):
                end = figure.end + found[0].start
            elif text.startswith((" is ", " was "), other.end):  # a full stop was not transcribed
                end = other.start
    return Span(start, end)


def fits(stated: StatedFigure, statement: Statement) -> int:
    """A guess at whether the figure is said of the statement's subject, and in its unit."""
    return min(_has_subject(stated, statement), _has_unit(stated, statement))


def firmness(stated: StatedFigure) -> int:
    """A figure in an example, or in what the agent cannot do, may not be its answer."""
    lead = stated.text(stated.sentence.start, stated.figure.start)
    own = stated.text(stated.clause.start, stated.figure.start)
    is_ruled_out = has(own, _CANNOT) and not has(own, _BOUNDS)
    return PROBABLY if is_ruled_out or has(lead, _AN_EXAMPLE) else YES


def _has_unit(stated: StatedFigure, statement: Statement) -> int:
    following = plain(stated.text(stated.figure.end, stated.sentence.end)).split()
    if statement.number and not _STREETS.isdisjoint(following[1:2]):
        return PERHAPS
    if statement.money and stated.figure.unsaid == "unit":
        last_words = plain(stated.text(stated.clause.start, stated.figure.start)).split()[-3:]
        return YES if _CODES.isdisjoint(last_words) else PERHAPS
    if not statement.unit:
        return YES
    if has(" ".join(following[:4]), statement.unit):
        return YES
    if has(" ".join(following[:2]), _UNITS):
        return NO
    nearby = f"{stated.turn.passage().context} {stated.text(0, len(stated.turn.text))}"
    return YES if has(nearby, statement.unit) else PROBABLY


def _has_subject(stated: StatedFigure, statement: Statement) -> int:
    if not statement.about and not statement.not_about:
        return YES
    clause, lead = stated.text(*stated.clause), stated.text(stated.share.start, stated.clause.end)
    if _names(cues.split("joiner", clause)[0], statement.not_about):
        return (
            PERHAPS
            if has(clause, statement.about) or stated.clause in stated.clauses_of_peers
            else NO
        )
    has_own = has(clause, statement.about) or telling_words(
        plain(clause.replace(stated.figure.text, ""))
    )
    if not has_own and _names(lead, statement.not_about):
        return PERHAPS
    if not statement.about:
        return YES
    if has(share := stated.text(*stated.share), statement.about):
        return YES if _names(share, statement.about) else NO
    # "That comes to $214.07" takes its subject from the words, or the question, before it.
    turn = stated.turn
    of_peers = (stated.text(*span) for span in stated.clauses_of_peers)
    if has(lead, _OTHER_SUBJECTS) or any(has(words, statement.about) for words in of_peers):
        return PERHAPS
    if has(stated.text(0, stated.figure.start), statement.about):
        return YES
    asked = turn.request or has(turn.passage().context, statement.about)
    return YES if asked and not (stated.topic and stated.peers) else PERHAPS


def _names(text: str, subjects: list[str]) -> bool:
    """Not so in "$98 is not past due"."""
    return any(not denied for _, denied in occurrences(text, subjects))
