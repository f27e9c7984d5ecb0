"""Runs in order of time, each with its own pass rate. `vamos report --trend --json` is this."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from vamos.record.result import FORMAT
from vamos.report import paired, rates
from vamos.report.fairness import in_common
from vamos.report.paired import Pair, Ruling
from vamos.report.rates import Rate
from vamos.report.runs import Call, grouped, load_each

_FALSE_ALARMS = 0.05


@dataclass(frozen=True)
class Change:
    """The change since the previous run, over the scenarios that are the same in both."""

    verdict: Ruling | None
    """None where the two cannot be compared, which `notes` explains."""
    difference: float | None
    regressed: list[Pair]
    improved: list[Pair]
    notes: list[str]


@dataclass(frozen=True)
class Point(Rate):
    run: str
    started: str
    unsure: int
    reviewed: int
    change: Change | None


@dataclass(frozen=True)
class Series:
    agent: str
    channel: str
    points: list[Point]


@dataclass(frozen=True)
class Trend:
    format: int
    runs: list[str]
    series: list[Series]
    notes: list[str]


def trend(paths: Sequence[Path], *, strict: bool = False) -> Trend:
    """Runs that each have one agent form one series, even if its name changes."""
    loaded = sorted(load_each(paths), key=lambda each: each[1].started)
    alone = all(len({call.agent for call in runs.calls}) <= 1 for _, runs in loaded)
    series: dict[tuple[str, str], list[tuple[Point, list[Call]]]] = {}
    for path, runs in loaded:
        split = grouped(runs.calls, lambda call: ("" if alone else call.agent, call.channel))
        for key, calls in split.items():
            earlier = series.setdefault(key, [])
            point = Point(
                **vars(rates.rate(rates.trials((c.result for c in calls), strict=strict))),
                run=str(path),
                started=runs.started,
                unsure=sum(call.result.unsure for call in calls),
                reviewed=sum(bool(call.reviews) for call in calls),
                change=_change(earlier[-1][1], calls) if earlier else None,
            )
            earlier.append((point, calls))
    return Trend(
        FORMAT,
        [str(path) for path, _ in loaded],
        [
            Series(own[-1][1][0].agent, channel, [point for point, _ in own])
            for (_, channel), own in sorted(series.items())
        ],
        [f"{path} is partial: {gap}." for path, runs in loaded for gap in runs.gaps],
    )


def _change(before: list[Call], after: list[Call]) -> Change:
    common = in_common(before, after)
    if common.obstacles:
        return Change(None, None, [], [], common.obstacles)
    pairs = paired.pair([c.result for c in common.base], [c.result for c in common.new])
    found = paired.difference(pairs, paired.COMPLETION, _FALSE_ALARMS)
    return Change(
        found.verdict if pairs else None, found.difference, *paired.flips(pairs), common.notes
    )
