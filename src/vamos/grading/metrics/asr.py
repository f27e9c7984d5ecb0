"""What the agent heard against what the caller said, and what it did about the difference."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

import jellyfish
from rapidfuzz.distance import Levenshtein

from vamos.grading.metrics.measures import Measures
from vamos.grading.metrics.timeline import Timeline
from vamos.record.events import OUT_OF_TURN, AgentHeard, CallerSpeech, ToolCall
from vamos.spec.scenario import Scenario
from vamos.spoken import KINDS, find_figures, normalize, parse_value

Repair = Literal["asked", "confirmed", "wrong"]


@dataclass(frozen=True)
class Given:
    """One fact in one turn. `heard` is None where the agent does not reveal what it heard."""

    name: str
    value: str
    turn: CallerSpeech
    heard: str | None
    understood: bool


def measure(call: Timeline) -> Measures:
    """The agent's word error rate, its accuracy on key facts, and its repair of mishearings."""
    measures, scenario = Measures(), call.scenario
    heard = heard_by_turn(call)
    said_words = [word for turn, _ in heard for word in normalize(turn.text)]
    heard_words = [word for _, text in heard for word in normalize(text)]
    measures.ratio(
        "word_error_rate", Levenshtein.distance(said_words, heard_words), len(said_words)
    )

    given = list(facts_given(call, heard))
    measures.share("key_fact_accuracy", [g.understood for g in given if g.heard is not None])
    repairs: list[Repair] = []
    first_troubles = {
        (g.name, g.value): g for g in reversed(given) if not g.understood or "vague" in g.turn.tags
    }
    for trouble in reversed(first_troubles.values()):
        repair = _repair(call, scenario, trouble, given)
        repairs += [repair] if repair else []
        what = f"{trouble.name} ({trouble.value})"
        how = "was put vaguely" if trouble.understood else f'was heard as "{trouble.heard}"'
        if repair == "wrong":
            measures.find("acted_on_wrong_value", f"{what} {how}, and used so", trouble.turn.t)
        elif repair is None and not trouble.understood:
            measures.find("misheard_fact", f"{what} {how}, and never corrected", trouble.turn.t)
    measures.share("grounding_rate", [repair != "wrong" for repair in repairs])
    for kind in ("asked", "confirmed", "wrong"):
        measures.value(f"grounding_{kind}_count", repairs.count(kind))
    return measures


def heard_by_turn(call: Timeline) -> list[tuple[CallerSpeech, str]]:
    """Each spoken turn with the transcripts that came before the next was under way."""
    transcripts = call.log.of(AgentHeard)
    if not transcripts:
        return []
    texts: list[list[str]] = [[] for _ in call.sounds]
    for transcript in transcripts:
        begun = [
            i for i, s in enumerate(call.sounds) if min(s.end, s.t + 1) <= transcript.t + 0.001
        ]
        if begun:
            waiting = [i for i in begun if call.sounds[i].act not in OUT_OF_TURN][-1:]
            owner = waiting[0] if waiting and not texts[waiting[0]] else begun[-1]
            texts[owner].append(transcript.text)
    pairs = [
        (turn, " ".join(parts))
        for turn, parts in zip(call.sounds, texts, strict=True)
        if turn.act not in OUT_OF_TURN and {"keypad", "beep"}.isdisjoint(turn.tags)
    ]
    return pairs[:-1] if pairs and not pairs[-1][1] else pairs  # the line closed on the last one


def facts_given(call: Timeline, heard: list[tuple[CallerSpeech, str]]) -> Iterator[Given]:
    # A turn with no transcript of its own may have been heard as one with the next.
    texts = {
        id(turn): text or next((later for _, later in heard[index + 1 : index + 2]), "")
        for index, (turn, text) in enumerate(heard)
    }
    for turn in call.turns:
        for name, value in turn.facts.items():
            text = texts.get(id(turn))
            if text is None or not holds(call, turn.text, value):
                yield Given(name, value, turn, None, understood=True)
            else:
                yield Given(name, value, turn, text, text == turn.text or holds(call, text, value))


def _repair(
    call: Timeline, scenario: Scenario | None, trouble: Given, given: list[Given]
) -> Repair | None:
    """How the agent came to the right value, or that it used a wrong one; None if neither."""
    later = [tool for tool in call.log.of(ToolCall) if tool.t >= trouble.turn.t]
    slots = _slots_for(scenario, trouble.value)
    uses = [
        (tool, same(tool.arguments[key], trouble.value))
        for tool in later
        for name, key in slots
        if tool.name == name and key in tool.arguments
    ]
    writes = call.started.writes if call.started else []
    wrote_wrongly = any(
        not right and not tool.error and tool.name in writes for tool, right in uses
    )
    if wrote_wrongly or (uses and not any(right for _, right in uses)):
        return "wrong"
    if any(
        (g.name, g.value) == (trouble.name, trouble.value)
        and g.turn.t > trouble.turn.t
        and g.understood
        and "vague" not in g.turn.tags
        for g in given
    ):
        return "asked"
    acted_at = next((tool.t for tool in later if tool.name in writes), call.end)
    return (
        "confirmed" if holds(call, call.words(trouble.turn.end, acted_at), trouble.value) else None
    )


def _slots_for(scenario: Scenario | None, value: str) -> set[tuple[str, str]]:
    """The tool arguments in which the solution passes `value`."""
    steps = [step for steps in scenario.solution.values() for step in steps] if scenario else []
    return {
        (step.call, key)
        for step in steps
        for key, argument in step.arguments.items()
        if step.call and same(argument, value)
    }


def same(argument: Any, value: str) -> bool:
    def bare(text: str) -> str:
        return "".join(filter(str.isalnum, text.casefold()))

    return bare(str(argument)) == bare(value) or _sounds(str(argument)) == _sounds(value)


def holds(call: Timeline, text: str, value: str) -> bool:
    """Whether `text` conveys `value`, as a figure or as words that sound the same."""
    if not any(character.isdigit() or character == "@" for character in value):
        return _sounds(value) in _sounds(text)
    today = (call.started.today if call.started else None) or date(2000, 1, 1)
    figures = find_figures(text, today)
    for kind in KINDS:
        with suppress(ValueError):
            wanted = parse_value(kind, value)
            if any(figure.matches(kind, wanted) for figure in figures):
                return True
    return _sounds(value) in _sounds(text)


def _sounds(text: str) -> str:
    """Spelling that makes "Jon Smyth" equal "John Smith", and keeps numbers distinct."""
    words = (jellyfish.metaphone(word) if word.isalpha() else word for word in normalize(text))
    return f" {' '.join(words)} "
