"""Intervals in which the scenario, not the call, is the unit. docs/reports.md gives the method."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist
from typing import NamedTuple

from vamos.report.beta import beta_below, solve, student_bound

POWER = 0.8
FEWEST_FOR_T = 5
"""With fewer scenarios than this, the variance is too uncertain for an interval."""


class Score(NamedTuple):
    """One scenario's pass rate or mean, or the difference between two agents' on it."""

    value: float
    weight: float = 1


class Interval(NamedTuple):
    low: float
    high: float


def mean(scores: Sequence[Score]) -> float:
    return sum(s.value * s.weight for s in scores) / sum(s.weight for s in scores)


def rate_interval(scores: Sequence[Score], alpha: float = 0.05) -> Interval:
    """Returns a confidence interval for the mean of pass rates.

    Each bound is a quantile of the Bayesian bootstrap, after adding one scenario with the most
    extreme score. That keeps its coverage when every call passed, or when the sample missed the
    hard scenarios. With one call for each scenario it is the Clopper-Pearson interval.
    """
    return Interval(_lower_end(scores, 0, alpha / 2), _upper_end(scores, 1, alpha / 2))


def change_interval(scores: Sequence[Score], alpha: float) -> Interval:
    """Returns a confidence interval for a difference of pass rates.

    Between equal agents the differences are symmetric about zero. So to exclude zero, the added
    scenario only needs to mirror the largest change seen. Repeats would otherwise add little power.
    With one call on each side this is McNemar's exact test.
    """
    tail, largest = alpha / 2, max(abs(s.value) for s in scores)
    low, high = _lower_end(scores, -1, tail), _upper_end(scores, 1, tail)
    if largest < 1 and mean(scores) > 0 and (sharper := _lower_end(scores, -largest, tail)) > 0:
        low = sharper
    if largest < 1 and mean(scores) < 0 and (sharper := _upper_end(scores, largest, tail)) < 0:
        high = sharper
    return Interval(low, high)


def _upper_end(scores: Sequence[Score], best: float, tail: float) -> float:
    return 0 - _lower_end([Score(-s.value, s.weight) for s in scores], -best, tail)


def _lower_end(scores: Sequence[Score], worst: float, tail: float) -> float:
    counts = Counter([*scores, Score(worst, max(s.weight for s in scores))])
    return round(solve(lambda level: _chance_below(counts, level), tail, worst, mean(scores)), 6)


def _chance_below(counts: Counter[Score], level: float) -> float:
    """Returns P(mean < `level`) when each scenario gets an exponential weight.

    The weighted sums above and below `level` are each matched to a gamma distribution by their
    first two moments, so that either one's share of the total has a beta distribution.
    """
    up = up_squared = down = down_squared = 0.0
    for (value, weight), count in counts.items():
        pull = weight * (value - level)
        if pull > 0:
            up, up_squared = up + count * pull, up_squared + count * pull**2
        else:
            down, down_squared = down - count * pull, down_squared + count * pull**2
    if not up_squared or not down_squared:
        return float(not up_squared)
    up_scale, down_scale = up_squared / up, down_squared / down
    return beta_below(down_scale / (up_scale + down_scale), up / up_scale, down / down_scale)


def t_interval(scores: Sequence[Score], alpha: float) -> Interval | None:
    """Returns Student's t interval, for measures with no upper bound."""
    if len(scores) < FEWEST_FOR_T:
        return None
    centre, size = mean(scores), effective_size(scores)
    half = student_bound(max(size - 1, 1), alpha) * sqrt(variance(scores) / size)
    return Interval(centre - half, centre + half)


def effective_size(scores: Sequence[Score]) -> float:
    """How many scenarios of equal weight would carry as much information (Kish)."""
    return sum(s.weight for s in scores) ** 2 / sum(s.weight**2 for s in scores)


def variance(scores: Sequence[Score]) -> float:
    centre, size = mean(scores), effective_size(scores)
    if size < 1.001:
        return 0.0
    squares = [Score((s.value - centre) ** 2, s.weight**2) for s in scores]
    return mean(squares) * size / (size - 1)


def scenarios_to_see(difference: float, spread: float, alpha: float, *, bounded: bool) -> int:
    """Estimates how many scenarios give 80% power to detect a true `difference`.

    `spread` is the variance of the scenarios' differences.
    """
    z = NormalDist().inv_cdf
    size = (z(1 - alpha / 2) + z(POWER)) ** 2 * spread / difference**2
    if bounded:  # the added scenario must be outweighed, however well the others agree
        return ceil(max(size + 2 / abs(difference), (z(1 - alpha / 2) ** 2 + 2) / abs(difference)))
    return max(ceil(size + z(1 - alpha / 2) ** 2 / 2), FEWEST_FOR_T)


def quantile(ordered: Sequence[float], share: float) -> float:
    """Returns a quantile of sorted values, interpolating between neighbours."""
    index, part = divmod((len(ordered) - 1) * share, 1)
    below = ordered[int(index)]
    return below + part * (ordered[int(index) + 1] - below) if part else below
