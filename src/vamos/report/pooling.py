"""A group's metrics, pooled from its calls'. What was not measured stays null."""

from collections.abc import Collection, Sequence
from itertools import chain, compress
from math import isfinite
from statistics import fmean
from typing import cast

from vamos.record.result import Result
from vamos.report.stats import quantile

LATENCY = "response_latency_s"
COST = "agent_cost_usd"
_WORST_OF = ("lateness_p99_ms", "longest_monologue_s")


def pool(results: Sequence[Result]) -> dict[str, float | None]:
    """Over calls not spoiled: latencies by turn, rates by their counts, the rest by call."""
    results = [r for r in results if r.outcome != "spoiled"]
    rows = [r.metrics for r in results]
    names = dict.fromkeys(chain([LATENCY, COST], *rows))
    pooled: dict[str, float | None] = {}
    for name in names:
        column = [row.get(name) for row in rows]
        known = [value is not None and isfinite(value) for value in column]
        values = cast(list[float], list(compress(column, known)))
        if name.endswith("latency_s"):
            calls = zip(compress(results, known), values, strict=True)
            turns = sorted(turn for r, value in calls for turn in r.samples.get(name) or [value])
            pooled[name] = quantile(turns, 0.5) if turns else None
            pooled[_p95(name)] = quantile(turns, 0.95) if turns else None
        elif not values or (name.endswith("_cost_usd") and not priced(results, name)):
            pooled[name] = None
        elif name.endswith("_count"):
            pooled[name] = sum(values)
        elif name in _WORST_OF:
            pooled[name] = max(values)
        elif (count := f"{name}_count") in names:
            pooled[name] = fmean(values, [row.get(count) or 1 for row in compress(rows, known)])
        else:
            pooled[name] = fmean(values)
    pooled["duration_s"] = fmean(r.duration_s for r in results) if results else None
    return pooled


def pooled_names(metrics: Collection[str]) -> list[str]:
    """What a group has, if its calls have these metrics."""
    return [*metrics, *(_p95(name) for name in metrics if name.endswith("latency_s")), "duration_s"]


def _p95(latency: str) -> str:
    return f"{latency.removesuffix('_s')}_p95_s"


def priced(results: Sequence[Result], name: str) -> bool:
    """One unknown price makes the mean unknown; a call that never connected has none to know."""
    return all(r.metrics.get(name) is not None or r.metrics.get("connected") == 0 for r in results)
