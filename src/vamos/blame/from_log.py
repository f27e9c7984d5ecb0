"""What a call's record says by itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from vamos.blame.case import Case, Clue, Layer
from vamos.blame.rules import caller, stt, tools, tts, turn_taking

_BY_NAME: dict[Layer, str] = {
    "recognition": r"word_error|key_fact|\bstt|recogni|transcri",
    "speech output": r"speaking_rate|loudness|pitch|\btts|synthes",
    "reasoning": r"\bllm|chat model|^turns|repetitions|_tokens|monologue|grounding",
    "turn-taking": r"^response_|^yield_|^interruption|^dead_air|^selectivity|^barge",
}
"""The layer that a metric's name, or an agent's error, speaks of."""


@dataclass(frozen=True)
class Reading:
    layer: Layer
    because: str
    clues: list[Clue]
    """In order of time, of every layer."""

    @property
    def shown(self) -> bool:
        """Whether a clue shows the layer, rather than its being the only one left."""
        return any(clue.explains for clue in self.clues)


def read(case: Case) -> Reading:
    """The earliest trouble that explains the failure is its cause: the rest follows from it."""
    sources = (stt, turn_taking, tts, tools, caller)
    found = [*(clue for source in sources for clue in source.clues(case)), *_named(case)]
    firsts: dict[tuple[float, Layer], Clue] = {}
    for clue in sorted(found, key=lambda clue: (clue.at_s, not clue.explains)):
        firsts.setdefault((clue.at_s, clue.layer), clue)
    clues = list(firsts.values())
    if cause := next((clue for clue in clues if clue.explains), None):
        return Reading(cause.layer, cause.text, clues)
    return Reading(*_by_elimination(case, clues), clues)


def _named(case: Case) -> Iterator[Clue]:
    end = case.call.end
    crashed = case.graded.ended_by == "agent_error" and not case.broke_a_rule
    if crashed and (layer := _layer_named_in(case.graded.ending_detail)):
        yield Clue(layer, end, case.graded.ending_detail)
    for verdict in case.failed[:1]:
        for name in (name for check in case.checks(verdict) for name in check.named_metrics()):
            if layer := _layer_named_in(name):
                yield Clue(layer, end, verdict.reason)


def _layer_named_in(text: str) -> Layer | None:
    return next((layer for layer, words in _BY_NAME.items() if re.search(words, text, re.I)), None)


def _by_elimination(case: Case, clues: list[Clue]) -> tuple[Layer, str]:
    if not (case.call.voices or case.call.speeches):
        return "unclear", "the agent never spoke, and the log does not show why"
    if case.graded.ended_by == "agent_error" and not case.broke_a_rule:
        return "unclear", f"the agent broke off: {case.graded.ending_detail}"
    first = case.checks(case.failed[0]) if case.failed else []
    words_known = case.started.hearing == "text" or bool(tts.written(case))
    if words_known and not all(check.mishearing_excuses for check in first):
        return "reasoning", "it broke a rule, which no STT error would excuse"
    if any(clue.layer == "recognition" for clue in clues):
        return "unclear", "some words were misheard, but the log does not show that it mattered"
    if not case.started.audio:
        return "reasoning", "it had the caller's words as text, and no other layer explains this"
    if not stt.reveals_hearing(case):
        return "unclear", "the agent does not reveal what it heard"
    if not words_known and any(check.requires_speech or check.statements() for check in first):
        return (
            "unclear",
            "it heard the caller correctly, but the text of its replies is not in the log",
        )
    return "reasoning", "it heard the caller correctly, and no other layer explains this"
