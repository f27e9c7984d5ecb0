"""The words that a domain adds to the scripted caller's."""

from dataclasses import dataclass

from vamos.language.cues import Cue
from vamos.spec.domain_parts import domain_parts
from vamos.spoken import Kind, find_figures
from vamos.spoken.reader import ANY_DAY


@dataclass(frozen=True)
class FollowUp:
    """A question that the scripted caller asks if the agent left out part of its answer."""

    asked: Cue
    """In the caller's request."""
    answered: Cue
    """Any sign of an answer."""
    question: str
    kinds: tuple[Kind, ...] = ()
    """A figure of one of these kinds is an answer too."""

    def is_left_out(self, request: str, answer: str) -> bool:
        if not self.asked.find(request) or self.answered.find(answer):
            return False
        return not any(each.kind in self.kinds for each in find_figures(answer, ANY_DAY))


@dataclass(frozen=True)
class Vocabulary:
    """A domain's `vocabulary` module holds one as `VOCABULARY`. It applies to every call."""

    follow_ups: tuple[FollowUp, ...] = ()


def vocabularies() -> tuple[Vocabulary, ...]:
    return domain_parts("vocabulary", "VOCABULARY")
