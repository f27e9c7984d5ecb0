"""The dialogue acts of one clause of the agent's: by their phrases, or else by the local model."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from vamos.language import Clause, clauses, words_of
from vamos.language.meaning import dialogue_acts
from vamos.language.rules import by_phrases
from vamos.models.embeddings import local_reader

Asking = Literal["invites", "presence", "courtesy", "reads_back", "proposes", "asks_fact"]
Telling = Literal[
    "asks_repeat",
    "working",
    "reports",
    "refuses",
    "limits",
    "declined",
    "no_match",
    "transfers",
    "goodbye",
    "intends",
    "pleasantry",
    "informs",
]
AgentAct = Asking | Telling

ASKING: tuple[AgentAct, ...] = get_args(Asking)
TELLING: tuple[AgentAct, ...] = get_args(Telling)
_LIKELY, _SURE = 0.3, 0.6


class Guessed(NamedTuple):
    act: AgentAct | None
    sure: bool


def clause_of(text: str, *, asks: bool) -> Clause:
    return Clause(text, 0, len(text), words_of(text), asks)


@lru_cache(maxsize=16384)
def ruled(clause: Clause, among: Sequence[AgentAct]) -> frozenset[AgentAct]:
    """The acts whose phrases the clause has."""
    acts = dialogue_acts("agent")
    return frozenset(act for act in among if by_phrases(acts[act], clause) == "states")


@lru_cache(maxsize=16384)
def guessed(clause: Clause, among: Sequence[AgentAct]) -> Guessed:
    """The act that the model finds likeliest. Where there is no model, there is none."""
    reader, acts = local_reader(), dialogue_acts("agent")
    if reader.name == "rules":
        return Guessed(None, sure=False)
    possible = (act for act in among if by_phrases(acts[act], clause) != "denies")
    scores = sorted((reader.guess(acts[act], clause, "").score, act) for act in possible)
    (second, _), (best, act) = [(0, None), (0, None), *scores][-2:]
    return Guessed(act if best >= _LIKELY else None, best >= _SURE and second < _LIKELY + best / 4)


@lru_cache(maxsize=16384)
def clauses_of(statement: str) -> tuple[Clause, ...]:
    """A clause such as "while I look" stays with the one before it."""
    starts = [each.start for each in clauses(statement) if each.words[0] != "while"]
    starts[:1] = [0]
    if heading := re.match(
        r"(?:\w+(?: \w+)?(?::| -)|(?:\w{3,}ed|done|paid|frozen|set),) ", statement
    ):  # "Booked: Friday at 9."
        starts = sorted({*starts, heading.end()})
    texts = (statement[start:end] for start, end in pairwise([*starts, len(statement)]))
    return tuple(clause_of(text.rstrip(",;: "), asks=False) for text in texts if text)


@cache
def warm_up() -> None:
    """Loads each act's classifier, which would otherwise hold up the first call."""
    guessed(clause_of("hello", asks=False), ASKING + TELLING)
