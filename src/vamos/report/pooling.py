"""A group's metrics, pooled from its calls'. What was not measured stays null."""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from math import isfinite
from statistics import fmean

from vamos.record.result import Result
from vamos.report.stats import quantile

LATENCY = "response_latency_s"
COST = "agent_cost_usd"
_WORST_OF = ("lateness_p99_ms", "longest_monologue_s")


@dataclass
class _Column:
    """One metric's values, in arrays, since a run may have very many calls."""

    values: "array[float]" = field(default_factory=lambda: array("d"))
    weights: "array[float]" = field(default_factory=lambda: array("d"))
    """For each call, the count behind a rate, or else 1."""
    connected: int = 0
    """How many of the values came from calls in which the agent answered."""


def pool(results: Iterable[Result]) -> dict[str, float | None]:
    """Pools unspoiled calls: latencies by turn, rates by their counts, and the rest by call."""
    columns: dict[str, _Column] = defaultdict(_Column, {LATENCY: _Column(), COST: _Column()})
    durations, connected = array("d"), 0
    for result in (each for each in results if each.outcome != "spoiled"):
        durations.append(result.duration_s)
        answered = result.metrics.get("connected") != 0
        connected += answered
        for name, value in result.metrics.items():
            column = columns[name]
            if value is None or not isfinite(value):
                continue
            column.connected += answered
            turns = result.samples.get(name) if name.endswith("latency_s") else None
            column.values.extend(turns or [value])
            column.weights.append(result.metrics.get(f"{name}_count") or 1)
    pooled: dict[str, float | None] = {}
    for name, column in columns.items():
        values = column.values
        if name.endswith("latency_s"):
            ordered = sorted(values)
            pooled[name] = quantile(ordered, 0.5) if ordered else None
            pooled[_p95(name)] = quantile(ordered, 0.95) if ordered else None
        elif not values or (name.endswith("_cost_usd") and column.connected < connected):
            pooled[name] = None
        elif name.endswith("_count"):
            pooled[name] = sum(values)
        elif name in _WORST_OF:
            pooled[name] = max(values)
        else:
            pooled[name] = fmean(values, column.weights)
    pooled["duration_s"] = fmean(durations) if durations else None
    return pooled


def pooled_names(metrics: Collection[str]) -> list[str]:
    """Returns the names of a group's metrics, given the names of its calls' metrics."""
    return [*metrics, *(_p95(name) for name in metrics if name.endswith("latency_s")), "duration_s"]


def _p95(latency: str) -> str:
    return f"{latency.removesuffix('_s')}_p95_s"


def priced(results: Sequence[Result], name: str) -> bool:
    """Whether every call has this cost, apart from calls that never connected."""
    return all(r.metrics.get(name) is not None or r.metrics.get("connected") == 0 for r in results)
