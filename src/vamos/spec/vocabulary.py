"""The words that a domain adds to the scripted caller's."""

from dataclasses import dataclass

from vamos.spec.domain_parts import domain_parts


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

    follow_ups: tuple[FollowUp, ...] = ()


def vocabularies() -> tuple[Vocabulary, ...]:
    return domain_parts("vocabulary", "VOCABULARY")
