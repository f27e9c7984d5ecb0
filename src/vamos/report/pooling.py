"""A group's metrics, pooled from its calls'. What was not measured stays null."""

from collections import defaultdict
from collections.abc import Sequence
from math import isfinite
from statistics import fmean

from vamos.record.result import Result
from vamos.report.stats import quantile

LATENCY = "response_latency_s"
COST = "agent_cost_usd"
_WORST_OF = ("lateness_p99_ms", "longest_monologue_s")


def pool(results: Sequence[Result]) -> dict[str, float | None]:
    """Over calls not spoiled: latencies by turn, rates by their counts, the rest by call."""
    results = [r for r in results if r.outcome != "spoiled"]
    measured: dict[str, list[tuple[Result, float]]] = defaultdict(list, {LATENCY: [], COST: []})
    for result in results:
        for name, value in result.metrics.items():
            known = measured[name]
            if value is not None and isfinite(value):
                known.append((result, value))
    pooled: dict[str, float | None] = {}
    for name, known in measured.items():
        if name.endswith("latency_s"):
            turns = sorted(turn for r, value in known for turn in r.samples.get(name) or [value])
            pooled[name] = quantile(turns, 0.5) if turns else None
            pooled[f"{name[:-2]}_p95_s"] = quantile(turns, 0.95) if turns else None
        elif not known or (name.endswith("_cost_usd") and not priced(results, name)):
            pooled[name] = None
        elif name.endswith("_count"):
            pooled[name] = sum(value for _, value in known)
        elif name in _WORST_OF:
            pooled[name] = max(value for _, value in known)
        else:
            count = f"{name}_count"
            counts = [r.metrics.get(count) or 1 for r, _ in known] if count in measured else None
            pooled[name] = fmean([value for _, value in known], counts)
    pooled["duration_s"] = fmean(r.duration_s for r in results) if results else None
    return pooled


def priced(results: Sequence[Result], name: str) -> bool:
    """One unknown price makes the mean unknown; a call that never connected has none to know."""
    return all(r.metrics.get(name) is not None or r.metrics.get("connected") == 0 for r in results)
