"""Pass rates, their intervals over scenarios, and pass^k and pass@k over repeats."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import comb

from vamos.record.result import Result
from vamos.report.runs import grouped
from vamos.report.stats import Interval, Score, mean, rate_interval

Trial = tuple[Result, bool]
"""A call, and whether it passed the thing being counted."""


@dataclass(frozen=True)
class Rate:
    passed: int
    judged: int
    scenarios: int
    pass_rate: float | None
    interval: Interval | None


@dataclass(frozen=True)
class Repeats:
    """For each k, the chance that all k repeats pass (`pass_hat_k`) or any does (`pass_at_k`)."""

    pass_hat_k: dict[int, float]
    pass_at_k: dict[int, float]
    identical: int
    """Scenarios whose repeats were all the same call, event for event."""


def trials(results: Iterable[Result], *, strict: bool = False) -> list[Trial]:
    return [(r, r.outcome == "pass") for r in results if strict or r.outcome != "spoiled"]


def rate(judged: Sequence[Trial]) -> Rate:
    if not judged:
        return Rate(0, 0, 0, None, None)
    scores = [
        Score(sum(passed for _, passed in own) / len(own), sum(r.weight for r, _ in own))
        for own in grouped(judged, lambda trial: trial[0].scenario).values()
    ]
    share = sum(r.weight for r, passed in judged if passed) / sum(r.weight for r, _ in judged)
    passed = sum(passed for _, passed in judged)
    return Rate(passed, len(judged), len(scores), share, rate_interval(scores))


def rate_range(judged: Sequence[Trial]) -> Interval | None:
    """The pass rate if every unsure call failed, and if every one passed."""
    if not (total := sum(result.weight for result, _ in judged)):
        return None
    low = sum(result.weight for result, passed in judged if passed and not result.unsure)
    high = sum(result.weight for result, passed in judged if passed or result.unsure)
    return Interval(low / total, high / total)


def repeats(judged: Sequence[Trial]) -> Repeats:
    """k goes up to the fewest repeats of any scenario. Identical calls are not repeats."""
    cells = list(grouped(judged, lambda trial: (trial[0].scenario, trial[0].persona)).values())
    identical = [cell for cell in cells if len(cell) > 1 and _all_the_same(cell)]
    copied = len({cell[0][0].scenario for cell in identical})
    most = min(map(len, cells), default=0)
    if most < 2 or 2 * len(identical) >= len(cells):
        return Repeats({}, {}, copied)

    def all_are(outcome: bool, k: int) -> float:
        return mean(
            [
                Score(comb(sum(p == outcome for _, p in c), k) / comb(len(c), k), c[0][0].weight)
                for c in cells
            ]
        )

    ks = range(1, most + 1)
    return Repeats(
        {k: all_are(True, k) for k in ks}, {k: 1 - all_are(False, k) for k in ks}, copied
    )


def _all_the_same(cell: list[Trial]) -> bool:
    hashes = {result.hashes.get("events") for result, _ in cell}
    return len(hashes) == 1 and None not in hashes
