"""Words that a reader found in one of the agent's turns."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property, lru_cache

from vamos.grading.phrases import has
from vamos.grading.turns import GradedTurn
from vamos.language import Finding, Passage, sentences
from vamos.spec.statements import Statement

_REACH = 400  # characters, which keeps the work linear where a turn has no punctuation
_sentences = lru_cache(maxsize=256)(sentences)


@dataclass(frozen=True)
class Utterance:
    turn: GradedTurn
    finding: Finding

    @property
    def t(self) -> float:
        return self.turn.time_at(self.finding.start)

    @property
    def end(self) -> float:
        return self.turn.time_at(self.finding.end - 1)

    @property
    def words(self) -> str:
        return self.turn.text[self.finding.start : self.finding.end]

    @property
    def lead_up(self) -> str:
        """The end of its turn so far, with its own words."""
        return self.turn.text[max(0, self.finding.start - _REACH) : self.finding.end]

    @cached_property
    def sentence(self) -> str:
        spans, (start, end) = _sentences(self.turn.text), (self.finding.start, self.finding.end)
        around = spans[max(0, bisect_right(spans, start, key=lambda span: span.start) - 1)]
        return self.turn.text[
            max(around.start, start - _REACH) : min(max(around.end, end), end + _REACH)
        ]

    @property
    def passage(self) -> Passage:
        return self.turn.passage((self.finding.start, self.finding.end))

    @property
    def whole_turn(self) -> Passage:
        return self.turn.passage((0, len(self.turn.text)))


def is_on_subject(said: Utterance, statement: Statement) -> bool:
    """Words that name no subject of their own take one from the turn, or from the question."""
    if has(said.words, statement.about):
        return True
    if has(said.words, statement.not_about):
        return False
    cause = said.sentence.partition(" because ")[2]
    context = f"{said.turn.passage().context} {said.lead_up} {cause}"
    return not statement.about or statement.is_denial or has(context, statement.about)
