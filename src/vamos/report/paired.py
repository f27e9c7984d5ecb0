"""The difference between two sets of calls on one measure, paired by scenario."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import ceil
from statistics import fmean
from typing import Literal

from vamos.record.result import Result
from vamos.report import stats
from vamos.report.pooling import COST, LATENCY
from vamos.report.runs import grouped
from vamos.report.stats import Interval, Score

Ruling = Literal["better", "worse", "inconclusive"]


@dataclass(frozen=True)
class Measure:
    name: str
    of: Callable[[Result], float | None]
    alpha: float
    """This measure's share of the 5% false alarm rate."""
    negligible: Callable[[float], float]
    """Given the base's value, the largest difference that is not worth a verdict."""


COMPLETION = Measure("completion", lambda r: float(r.outcome == "pass"), 0.03, lambda _: 0)
MEASURES = (
    COMPLETION,
    Measure("latency", lambda r: r.metrics.get(LATENCY), 0.01, lambda _: 0.0205),  # one tick
    Measure("cost", lambda r: r.metrics.get(COST), 0.01, lambda base: base / 100),
)


@dataclass(frozen=True)
class Pair:
    scenario: str
    base: float
    new: float
    weight: float
    calls: int
    """The number of calls on the side that has fewer."""


@dataclass(frozen=True)
class Difference:
    """The new value minus the base. Every field is null if they could not be compared."""

    measure: str
    verdict: Ruling = "inconclusive"
    scenarios: int = 0
    base: float | None = None
    new: float | None = None
    difference: float | None = None
    interval: Interval | None = None
    confidence: float | None = None
    calls_to_settle: int | None = None
    """How many calls on each side, over more scenarios, would detect this difference."""
    note: str = ""


def _same_line(result: Result) -> Hashable:
    return result.channel, result.persona


def pair(
    base: Sequence[Result],
    new: Sequence[Result],
    measure: Measure = COMPLETION,
    alike: Callable[[Result], Hashable] = _same_line,
) -> list[Pair]:
    """Makes a pair for each scenario from the `alike` calls that have a value on both sides."""

    def cells(results: Sequence[Result]) -> dict[tuple[str, Hashable], list[float]]:
        found: dict[tuple[str, Hashable], list[float]] = {}
        for result in results:
            if result.outcome != "spoiled" and (value := measure.of(result)) is not None:
                found.setdefault((result.scenario, alike(result)), []).append(value)
        return found

    before, after = cells(base), cells(new)
    weights = {result.scenario: result.weight for result in new}
    shared = grouped((key for key in before if key in after), lambda key: key[0])
    return [
        Pair(
            scenario,
            fmean(fmean(before[key]) for key in keys),
            fmean(fmean(after[key]) for key in keys),
            weights[scenario],
            sum(min(len(before[key]), len(after[key])) for key in keys),
        )
        for scenario, keys in sorted(shared.items())
    ]


def flips(pairs: Sequence[Pair]) -> tuple[list[Pair], list[Pair]]:
    """The scenarios that regressed and those that improved, largest change first."""
    flipped = sorted(pairs, key=lambda pair: -abs(pair.new - pair.base))
    regressed = [pair for pair in flipped if pair.new < pair.base - 1e-9]
    return regressed, [pair for pair in flipped if pair.new > pair.base + 1e-9]


def extremes(
    base: Sequence[Result],
    new: Sequence[Result],
    alpha: float,
    alike: Callable[[Result], Hashable] = _same_line,
) -> list[Difference]:
    """Returns the change in completion with unsure calls settled against `new`, and for it.

    A call with identical events on both sides would be settled the same way, so it is left alone.
    """
    hashes = [{r.hashes.get("events") for r in side if r.unsure} for side in (base, new)]
    same = (hashes[0] & hashes[1]) - {None}
    if (hashes[0] | hashes[1]) <= same:
        return []

    def settled(side: Sequence[Result], outcome: str) -> list[Result]:
        is_open = (r.unsure and r.hashes.get("events") not in same for r in side)
        calls = zip(side, is_open, strict=True)
        return [r.model_copy(update={"outcome": outcome}) if open_ else r for r, open_ in calls]

    return [
        difference(pair(settled(base, a), settled(new, b), COMPLETION, alike), COMPLETION, alpha)
        for a, b in (("pass", "fail"), ("fail", "pass"))
    ]


def changes(pairs: Sequence[Pair]) -> list[Score]:
    return [Score(p.new - p.base, p.weight) for p in pairs]


def difference(pairs: Sequence[Pair], measure: Measure, alpha: float) -> Difference:
    if not pairs:
        return Difference(measure.name, note="not measured on both sides")
    scores, bounded = changes(pairs), measure is COMPLETION
    base = stats.mean([Score(p.base, p.weight) for p in pairs])
    new = stats.mean([Score(p.new, p.weight) for p in pairs])
    change = round(new - base, 12)
    interval = (stats.change_interval if bounded else stats.t_interval)(scores, alpha)
    verdict: Ruling = "inconclusive"
    needed, note = None, ""
    if abs(change) <= measure.negligible(base):
        note = "too small a difference to matter" if change else "no difference seen"
    elif interval and not interval.low <= 0 <= interval.high:
        verdict = "better" if (change > 0) == bounded else "worse"
    else:
        size = stats.scenarios_to_see(change, stats.variance(scores), alpha, bounded=bounded)
        growth = max(size / stats.effective_size(scores), 1 + 1 / len(pairs))
        needed = ceil(round(growth * sum(p.calls for p in pairs), 6))
    return Difference(
        measure.name, verdict, len(pairs), base, new, change, interval, 1 - alpha, needed, note
    )
