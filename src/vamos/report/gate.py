"""Judging a run against its gate. A check that could not be made never passes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from pydantic import ValidationError

from vamos.errors import InputError, did_you_mean
from vamos.report import paired, stats
from vamos.report.compare import counterparts
from vamos.report.fairness import in_common
from vamos.report.runs import Call, Runs, grouped, load
from vamos.report.summary import MOST_SPOILED, Group, Report
from vamos.report.words import counted, points, some
from vamos.spec.gate import Gate, Limit

_ROUNDING = 1e-9
_FALSE_ALARMS = 0.05


@dataclass(frozen=True)
class GateCheck:
    name: str
    subject: str
    """The agent and channel, or the run."""
    met: bool
    detail: str


@dataclass
class GateResult:
    met: bool = False
    checks: list[GateCheck] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """Scenarios `changed`, `added` or `removed` since the baseline."""


def stored_gate(runs: Runs) -> Gate:
    """The gate in the config that the runs were made with."""
    first = runs.folders[0]
    if not (settings := first.manifest.config.get("gate")):
        raise InputError(f"--gate: the config of {first.path} has no `gate:`")
    try:
        return Gate.model_validate(settings)
    except ValidationError as error:
        raise InputError(f"{first.path} has a damaged gate: {error.errors()[0]['msg']}") from None


def judge(gate: Gate, runs: Runs, report: Report) -> GateResult:
    result = GateResult()
    result.checks += _whole(runs, report)
    calls = grouped(runs.calls, lambda call: (call.agent, call.channel))
    baseline = load([gate.baseline]) if gate.baseline else None
    for group in report.groups:
        subject, own = f"{group.agent} on {group.channel}", calls[group.agent, group.channel]
        if gate.min_pass_rate is not None:
            result.checks.append(GateCheck("pass rate", subject, *_rate(group, gate.min_pass_rate)))
        for name, limit in gate.limits.items():
            result.checks.append(GateCheck(name, subject, *_limit(group, name, limit)))
        for pattern in gate.must_pass:
            result.checks.append(
                GateCheck(f"must pass {pattern}", subject, *_must_pass(own, pattern))
            )
        if baseline:
            earlier = _earlier(baseline, report, own[0])
            alpha = 2 * _FALSE_ALARMS / len(report.groups)  # only a drop can raise an alarm
            result.checks.append(
                GateCheck("baseline", subject, *_drop(gate, earlier, own, alpha, result))
            )
    if baseline:
        for what in ("agent", "channel"):
            before, now = ({getattr(c, what) for c in side.calls} for side in (baseline, runs))
            if len(before) > 1 and (absent := sorted(before - now)):
                result.warnings.append(f"Only the baseline has the {what} {some(absent)}.")
        result.warnings += [f"The baseline is partial: {gap}." for gap in baseline.gaps]
    result.warnings = list(dict.fromkeys(result.warnings))
    result.met = all(check.met for check in result.checks)
    return result


def _whole(runs: Runs, report: Report) -> Iterator[GateCheck]:
    for gap in runs.gaps or ([] if runs.calls else ["no call finished"]):
        yield GateCheck("complete", "the run", False, gap)
    spoiled = sum(group.spoiled for group in report.groups)
    if spoiled > MOST_SPOILED * report.calls:
        detail = f"{spoiled:,} of {report.calls:,}, which is over {MOST_SPOILED:.0%}"
        yield GateCheck("spoiled calls", "the run", False, detail)


def _rate(group: Group, least: float) -> tuple[bool, str]:
    if group.pass_rate is None:
        return False, "could not be measured: every call was spoiled"
    met = group.pass_rate >= least - _ROUNDING
    return met, f"{group.pass_rate:.1%}, {'at least' if met else 'below'} {least * 100:g}%"


def _limit(group: Group, name: str, limit: Limit) -> tuple[bool, str]:
    if name not in group.metrics:
        return False, f"not measured: no call has this metric{did_you_mean(name, group.metrics)}"
    if (value := group.metrics[name]) is None:
        return False, "could not be measured"
    if limit.max is not None and value > limit.max + _ROUNDING:
        return False, f"{value:.4g}, above {limit.max:g}"
    if limit.min is not None and value < limit.min - _ROUNDING:
        return False, f"{value:.4g}, below {limit.min:g}"
    bounds = (("at least", limit.min), ("at most", limit.max))
    return True, ", ".join([f"{value:.4g}", *(f"{w} {b:g}" for w, b in bounds if b is not None)])


def matching(pattern: str, names: Iterable[str]) -> set[str]:
    return {name for name in names if name == pattern or fnmatchcase(name, pattern)}


def _must_pass(calls: list[Call], pattern: str) -> tuple[bool, str]:
    names = {call.result.scenario for call in calls}
    wanted = matching(pattern, names)
    if not wanted:
        return False, f"no such scenario was run{did_you_mean(pattern, names)}"
    own = [call.result for call in calls if call.result.scenario in wanted]
    unpassed = [r for r in own if r.outcome != "pass"]
    detail = f"{len(own) - len(unpassed)} of {counted(len(own), 'call')} passed"
    which = some(dict.fromkeys(f"{r.scenario} ({r.outcome})" for r in unpassed))
    return not unpassed, f"{detail}; not {which}" if unpassed else detail


def _earlier(baseline: Runs, report: Report, call: Call) -> list[Call]:
    """The baseline's calls by this call's agent, on its channel."""
    before = sorted({other.agent for other in baseline.calls})
    names = counterparts(before, sorted({group.agent for group in report.groups}))
    return [
        other
        for other in baseline.calls
        if (other.agent, call.agent) in names and other.result.channel == call.result.channel
    ]


def _drop(
    gate: Gate, base: list[Call], new: list[Call], alpha: float, into: GateResult
) -> tuple[bool, str]:
    if not base:
        return False, "could not be compared: the baseline lacks this agent or channel"
    common = in_common(base, new)
    into.warnings += common.notes
    into.left_out |= common.left_out
    pairs = paired.pair([c.result for c in common.base], [c.result for c in common.new])
    found = paired.difference(pairs, paired.COMPLETION, alpha)
    if common.obstacles or found.difference is None:
        why = " ".join(common.obstacles) or "No scenario has a verdict on both sides."
        return False, f"could not be compared. {why}"
    if gate.max_drop and found.verdict != "worse":
        into.warnings += _too_small(pairs, gate.max_drop, alpha)
    detail = (
        f"{found.base:.1%} to {found.new:.1%} ({points(found.difference)} points) "
        f"on {counted(len(pairs), 'unchanged scenario')}"
    )
    if -found.difference <= gate.max_drop + _ROUNDING:
        return True, detail
    detail += f", a drop of over {gate.max_drop * 100:g}"
    regressed = f"; regressed: {some(p.scenario for p in pairs if p.new < p.base)}"
    if found.verdict == "worse":
        return False, detail + regressed
    detail += (
        f"; inconclusive, as chance could explain it (on_inconclusive: {gate.on_inconclusive})"
    )
    return gate.on_inconclusive == "pass", detail + regressed


def _too_small(pairs: list[paired.Pair], drop: float, alpha: float) -> Iterator[str]:
    scores = paired.changes(pairs)
    needed = stats.scenarios_to_see(drop, stats.variance(scores), alpha, bounded=True)
    if stats.effective_size(scores) < needed:
        yield (
            f"This run is too small to tell a drop of {drop * 100:g} points from chance: "
            f"that takes about {needed:,} scenarios, and it compares {len(pairs):,}."
        )
