"""The figures of a load test by level, and whether the agent or the harness ran out first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from vamos.record.events import AGENT_BUSY, CallEnded, CallerSpeech
from vamos.record.folder import RunFolder
from vamos.record.result import Result
from vamos.report.pooling import pool
from vamos.report.stats import quantile
from vamos.report.words import counted

_LOST = ("busy", "agent_error", "dropped", "dead_air")
"""The endings in which the agent failed to serve the call, whatever it would have said."""
_SLOWER_BY, _SLOWER_BY_S = 1.5, 0.25
"""The agent has slowed down once its median latency has grown by both of these."""
_SLOWEST_CALLER_S = 5
"""Callers that take longer to compose a turn no longer load the agent as people would."""


@dataclass(frozen=True)
class Level:
    level: int
    """How many calls were to be held at once."""
    folder: str
    calls: int
    most_at_once: int
    passed: int
    failed: int
    """This includes calls that found the agent busy, which an ordinary run would place again."""
    spoiled: int
    lost: dict[str, int]
    """Of the failed calls, those that the agent did not serve, by their ending."""
    latency_p50_s: float | None
    latency_p95_s: float | None
    lateness_p99_ms: float | None
    """How late the harness sent its frames in the worst call."""
    composing_p50_s: float | None
    harness_limit: str | None
    """Why the level's figures say more about the harness than about the agent."""

    @property
    def lost_share(self) -> float:
        return sum(self.lost.values()) / max(1, self.calls)


@dataclass(frozen=True)
class Limit:
    level: int
    cause: str


@dataclass(frozen=True)
class Ramp:
    levels: Sequence[Level]
    harness_ran_out: Limit | None
    agent_ran_out: Limit | None
    """Only levels at which the harness kept up are held against the agent."""

    @classmethod
    def of(cls, levels: Sequence[Level]) -> "Ramp":
        fair = [each for each in levels if not each.harness_limit]
        harness = (Limit(each.level, each.harness_limit) for each in levels if each.harness_limit)
        agent = (Limit(each.level, why) for each in fair if (why := _agent_limit(each, fair[0])))
        return cls(levels, next(harness, None), next(agent, None))


def measure_level(level: int, run: RunFolder, max_lateness_ms: float) -> Level:
    results, ends, composing_s = run.results(), list[CallEnded](), list[float]()
    for log in (call.log() for call in run.calls()):
        ends += log.of(CallEnded)
        composing_s += [turn.composing_s for turn in log.of(CallerSpeech) if turn.composing_s]
    spoiled = [r for r in results if r.outcome == "spoiled" and _ending(r) != "busy"]
    passed, pooled = sum(result.outcome == "pass" for result in results), pool(results)
    lateness_ms = max((end.lateness_ms["p99"] for end in ends if end.lateness_ms), default=None)
    composing_p50_s = quantile(sorted(composing_s), 0.5) if composing_s else None
    limit = None
    if lateness_ms and lateness_ms > max_lateness_ms:
        limit = f"it sent frames {lateness_ms:.0f} ms late, and {max_lateness_ms:g} ms is allowed"
    elif faults := [result for result in results if _ending(result) == "harness_fault"]:
        detail = faults[0].ending_detail.removesuffix("; use fewer --workers")
        limit = f"it spoiled {counted(len(faults), 'call')} ({detail})"
    elif composing_p50_s and composing_p50_s > _SLOWEST_CALLER_S:
        limit = f"its callers took a median of {composing_p50_s:.1f} s to compose a turn"
    return Level(
        level=level,
        folder=run.path.name,
        calls=len(results),
        most_at_once=_most_at_once(ends),
        passed=passed,
        failed=len(results) - passed - len(spoiled),
        spoiled=len(spoiled),
        lost=dict(Counter(ending for ending in map(_ending, results) if ending in _LOST)),
        latency_p50_s=pooled["response_latency_s"],
        latency_p95_s=pooled["response_latency_p95_s"],
        lateness_p99_ms=lateness_ms,
        composing_p50_s=composing_p50_s,
        harness_limit=limit,
    )


def _ending(result: Result) -> str:
    return "busy" if result.ending_detail.endswith(AGENT_BUSY) else result.ended_by


def _most_at_once(ends: Sequence[CallEnded]) -> int:
    spans = [(end.answered_at, end.answered_at + end.t) for end in ends if end.answered_at]
    steps = sorted(step for start, stop in spans for step in ((start, 1), (stop, -1)))
    return max(accumulate(change for _, change in steps), default=0)


def _agent_limit(level: Level, lowest: Level) -> str | None:
    # The lowest level shows what the agent loses without load, but being busy is always load.
    if level.lost_share > lowest.lost_share or "busy" in level.lost:
        endings = ", ".join(f"{count} {ending}" for ending, count in level.lost.items())
        return f"it lost {sum(level.lost.values())} of {counted(level.calls, 'call')} ({endings})"
    now, before = level.latency_p50_s, lowest.latency_p50_s
    if now and before is not None and now > max(before * _SLOWER_BY, before + _SLOWER_BY_S):
        return f"its median latency rose from {before:.2f} s to {now:.2f} s"
    return None
