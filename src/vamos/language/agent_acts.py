"""The dialogue acts of one clause of the agent's: by their phrases, or else by the local model."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from vamos.language.grammar import Clause
from vamos.language.meaning import dialogue_acts
from vamos.language.rules import RuleReader, by_phrases
from vamos.language.words import words_of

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
OUTCOMES: tuple[AgentAct, ...] = ("reports", "refuses", "limits", "declined", "no_match")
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
def guessed(reader: RuleReader, clause: Clause, among: Sequence[AgentAct]) -> Guessed:
    """The act that the model finds likeliest. Where there is no model, there is none."""
    if reader.name == "rules":
        return Guessed(None, sure=False)
    acts = dialogue_acts("agent")
    possible = (act for act in among if by_phrases(acts[act], clause) != "denies")
    scores = sorted((reader.guess(acts[act], clause, "").score, act) for act in possible)
    (second, _), (best, act) = [(0, None), (0, None), *scores][-2:]
    return Guessed(act if best >= _LIKELY else None, best >= _SURE and second < _LIKELY + best / 4)
