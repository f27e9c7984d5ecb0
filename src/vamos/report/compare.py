"""Compares two runs, or the agents of one run. This is the data of `vamos compare --json`."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import combinations

from vamos.errors import InputError, did_you_mean
from vamos.record.result import FORMAT, Result
from vamos.report import paired, rates
from vamos.report.fairness import in_common
from vamos.report.paired import MEASURES, Difference, Pair, Ruling
from vamos.report.pooling import COST, priced
from vamos.report.rates import Rate
from vamos.report.runs import Call, Runs, grouped
from vamos.report.words import counted, some


@dataclass(frozen=True)
class Match:
    """The comparison of one agent with another."""

    base: str
    new: str
    verdict: Ruling
    scenarios: int
    measures: dict[str, Difference]
    regressed: list[Pair]
    improved: list[Pair]
    left_out: dict[str, list[str]]
    notes: list[str]
    unsure: int
    """How many calls, on both sides, are unsure."""
    could_be: list[Ruling]
    """The other verdicts on completion that settling those calls could give."""


@dataclass(frozen=True)
class Standing(Rate):
    agent: str
    rank: int
    """One more than the number of agents shown to complete more calls."""
    probe: bool
    unsure: int


@dataclass(frozen=True)
class Comparison:
    format: int
    verdict: Ruling | None
    """The new run is worse if it is worse on any measure. A ranking has no verdict."""
    ranking: list[Standing]
    comparisons: list[Match]
    notes: list[str]


def compare_runs(
    base: Runs, new: Runs, agents: Sequence[str] = (), *, force: bool = False
) -> Comparison:
    """Compares agents that have the same name, or the only agent of each run."""
    before, after = _by_agent(base), _by_agent(new)
    if len(agents) > 2:
        raise InputError("with two runs, give --agent once for both, or twice: base, then new")
    names = [(agents[0], agents[-1])] if agents else counterparts(list(before), list(after))
    if not names:
        raise InputError(
            f"the runs share no agent ({some(before)} against {some(after)}); "
            "choose two with --agent BASE_AGENT --agent NEW_AGENT"
        )
    matches = [
        _match(_calls_of(old, before), _calls_of(now, after), len(names), force)
        for old, now in names
    ]
    notes = [*_caveats(base), *_caveats(new)]
    if not agents and (unmet := (before.keys() | after.keys()).difference(*names)):
        notes.append(f"Only one run has {some(sorted(unmet))}.")
    return Comparison(FORMAT, _overall([m.verdict for m in matches]), [], matches, notes)


def rank_agents(runs: Runs, agents: Sequence[str] = (), *, force: bool = False) -> Comparison:
    everyone = _by_agent(runs)
    calls = {name: _calls_of(name, everyone) for name in agents or everyone}
    if len(calls) < 2:
        raise InputError(
            f"there is only one agent ({some(calls)}) to rank; to compare two runs, name both"
        )
    scores = {name: rates.rate(rates.trials(_results(own))) for name, own in calls.items()}
    order = sorted(calls, key=lambda name: (-(scores[name].pass_rate or 0), name))
    couples = list(combinations(order, 2))
    matches = [_match(calls[low], calls[high], len(couples), force) for high, low in couples]
    losers = [
        m.base if verdict == "better" else m.new
        for m in matches
        if (verdict := m.measures["completion"].verdict) != "inconclusive"
    ]
    ranking = [
        Standing(
            **vars(scores[name]),
            agent=name,
            rank=1 + losers.count(name),
            probe=calls[name][0].result.probe,
            unsure=sum(call.result.unsure for call in calls[name]),
        )
        for name in order
    ]
    return Comparison(FORMAT, None, ranking, matches, _caveats(runs))


def counterparts(base: Sequence[str], new: Sequence[str]) -> list[tuple[str, str]]:
    if len(base) == len(new) == 1:
        return [(base[0], new[0])]
    return [(name, name) for name in new if name in base]


def _match(base: list[Call], new: list[Call], among: int, force: bool) -> Match:
    names = base[0].agent, new[0].agent
    common = in_common(base, new)
    if not common.base or (common.obstacles and not force):
        way_out = ["Use --force to compare them anyway."] if common.base else common.notes
        heading = f"cannot compare {names[0]} with {names[1]}"
        raise InputError("\n  ".join([heading, *common.obstacles, *way_out]))
    before, after = _results(common.base), _results(common.new)

    def alike(result: Result) -> Hashable:
        return None if common.obstacles else (result.channel, result.persona)

    pairs = {measure.name: paired.pair(before, after, measure, alike) for measure in MEASURES}
    if not (outcomes := pairs["completion"]):
        raise InputError(f"cannot compare {some(names)}: no scenario has a verdict on both sides")
    measures = {m.name: paired.difference(pairs[m.name], m, m.alpha / among) for m in MEASURES}
    if common.other_timing:
        measures["latency"] = Difference("latency", note="not comparable between these clocks")
    if not priced([r for r in before + after if r.outcome != "spoiled"], COST):
        measures["cost"] = Difference("cost", note="a price is unknown")
    notes = common.obstacles + common.notes
    for probe in sorted({r.agent for r in before + after if r.probe}):
        notes.append(f"{probe} is a probe: it tests the harness, and is not a real agent.")
    extremes = paired.extremes(before, after, paired.COMPLETION.alpha / among, alike)
    return Match(
        *names,
        _overall([found.verdict for found in measures.values()]),
        len(outcomes),
        measures,
        *paired.flips(outcomes),
        common.left_out,
        notes,
        sum(result.unsure for result in before + after),
        sorted({each.verdict for each in extremes} - {measures["completion"].verdict}),
    )


def _overall(verdicts: list[Ruling]) -> Ruling:
    if "worse" in verdicts:
        return "worse"
    return "better" if "better" in verdicts else "inconclusive"


def _by_agent(runs: Runs) -> dict[str, list[Call]]:
    if not runs.calls:
        raise InputError(f"{runs.folders[0].path} holds no finished call")
    return grouped(runs.calls, lambda call: call.agent)


def _calls_of(name: str, agents: dict[str, list[Call]]) -> list[Call]:
    if name not in agents:
        raise InputError(f"unknown agent '{name}'{did_you_mean(name, agents)}")
    return agents[name]


def _results(calls: Sequence[Call]) -> list[Result]:
    return [call.result for call in calls]


def _caveats(runs: Runs) -> list[str]:
    notes = [*(f"A run is partial: {gap}." for gap in runs.gaps), *runs.notes]
    if spoiled := sum(call.result.outcome == "spoiled" for call in runs.calls):
        notes.append(f"Left out: {counted(spoiled, 'spoiled call')} in {runs.folders[0].path}.")
    if reviews := [review for call in runs.calls for review in call.reviews]:
        who = some(dict.fromkeys(review.by for review in reviews))
        notes.append(f"{runs.folders[0].path} has {counted(len(reviews), 'verdict')} set by {who}.")
    return notes
