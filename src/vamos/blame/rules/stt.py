"""Clues that the agent did not get what the caller said."""

from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from vamos.blame.case import Case, Clue
from vamos.grading.metrics.asr import facts_given, heard_by_turn, same
from vamos.grading.ruling import quote
from vamos.language import lemmas
from vamos.record.events import AgentHeard, CallerSpeech, ModelCall
from vamos.spoken import normalize

_GARBLED = 0.5
"""The share of a turn's meaningful words that, once lost, leaves too little to go by."""
_NEAR_MISS = 0.6


def reveals_hearing(case: Case) -> bool:
    return case.log.last(AgentHeard) is not None


def clues(case: Case) -> Iterator[Clue]:
    heard = heard_by_turn(case.call)
    if case.call.voices or case.call.speeches:  # no wrong word explains saying nothing at all
        yield from _misheard_facts(case, heard)
        yield from _lost_words(case, heard)
    if case.started.audio and not heard:
        yield from _near_misses(case)
        blanks = [r for r in case.log.of(ModelCall) if r.stage == "stt" and not r.reply]
        if blanks:
            yield Clue("recognition", blanks[0].t, "the STT never returned a word")


def _misheard_facts(case: Case, heard: list[tuple[CallerSpeech, str]]) -> Iterator[Clue]:
    """One that was used counts wherever it lies before the failure, unlike one left unused."""
    wrong = [given for given in facts_given(case.call, heard) if not given.understood]
    for finding in case.findings("acted_on_wrong_value", "misheard_fact"):
        given = next((g for g in wrong if finding.detail.startswith(f"{g.name} ({g.value})")), None)
        if given is None or given.turn.t > case.window[1]:
            continue
        used = finding.name == "acted_on_wrong_value"
        if _was_cut_into(case, given.turn):
            text = f"the agent took the turn before the caller had finished: {finding.detail}"
            yield Clue("turn-taking", given.turn.t, text, used or case.within(given.turn.t))
        elif given.heard:
            yield Clue(
                "recognition", given.turn.t, finding.detail, used or case.within(given.turn.t)
            )
    if again := [given for given in wrong if case.within(given.turn.t) and given.heard]:
        text = f"{again[0].name} ({again[0].value}) was heard as {quote(again[0].heard or '')}"
        wore_out = len(again) > 1 and not case.broke_a_rule
        if not _was_cut_into(case, again[0].turn):
            yield Clue("recognition", again[0].turn.t, text, wore_out, of_a_fact=True)


def _lost_words(case: Case, heard: list[tuple[CallerSpeech, str]]) -> Iterator[Clue]:
    for turn, text in heard:
        said, got = (lemmas(" ".join(normalize(words))) for words in (turn.text, text))
        if not (text and case.within(turn.t) and said - got) or _was_cut_into(case, turn):
            continue
        deciding = turn.act in ("request", "yes", "no")
        garbled = deciding and len(said - got) / len(said) >= _GARBLED
        yield Clue("recognition", turn.t, f"{quote(turn.text)} was heard as {quote(text)}", garbled)


def _near_misses(case: Case) -> Iterator[Clue]:
    """An agent that keeps its transcripts to itself still shows what it passed to its tools."""
    given = {value: turn for turn in case.call.turns for value in turn.facts.values()}
    for use in case.tool_calls:
        for step in (s for s in case.steps if s.call == use.name and case.within(use.t)):
            for key, right in step.arguments.items():
                passed = str(use.arguments.get(key, right))
                turn = next((turn for value, turn in given.items() if same(right, value)), None)
                near = Levenshtein.normalized_similarity(passed, str(right)) >= _NEAR_MISS
                if turn and near and not any(same(passed, value) for value in given):
                    text = f"the caller said {quote(turn.text)}, and {use.name} got {key}={passed}"
                    yield Clue("recognition", turn.t, text)


def _was_cut_into(case: Case, turn: CallerSpeech) -> bool:
    """Whether the agent began to recognise or answer it while the caller was still speaking."""
    since, until = turn.t + 0.5, turn.end - 0.05
    early = [r for r in case.log.of(ModelCall) if r.stage == "stt" and since < r.t < until]
    return bool(case.call.first_start(since, until) or early)
