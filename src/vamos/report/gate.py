"""Checks a run against its gate. A check that could not be made never passes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from pydantic import ValidationError

from vamos.errors import InputError, did_you_mean
from vamos.record.result import Result
from vamos.report import paired, stats
from vamos.report.compare import counterparts
from vamos.report.fairness import in_common
from vamos.report.runs import Call, Runs, grouped, load
from vamos.report.summary import MOST_SPOILED, Group, Report, is_untimed
from vamos.report.words import counted, points, some
from vamos.spec.gate import Gate, Limit

TAG = "tag:"
_ROUNDING = 1e-9
_FALSE_ALARMS = 0.05


@dataclass(frozen=True)
class GateCheck:
    name: str
    subject: str = ""
    """The agent and channel, or the run."""
    met: bool = False
    detail: str = ""
    unsure: bool = False
    """Settling the unsure calls could change `met`."""
    inconclusive: bool = False
    """The pass rate fell by more than `max_drop`, but chance could explain it."""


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
        if implied := implied_gate(runs):
            return implied
        raise InputError(f"--gate: the config of {first.path} has no `gate:`")
    try:
        return Gate.model_validate(settings)
    except ValidationError as error:
        raise InputError(f"{first.path} has a damaged gate: {error.errors()[0]['msg']}") from None


def implied_gate(runs: Runs) -> Gate | None:
    """Returns a gate for the critical conditions, which apply even if the config has no gate."""
    return Gate.model_construct() if _marked_critical(runs.calls) else None


def judge(gate: Gate, runs: Runs, report: Report) -> GateResult:
    result = GateResult()
    result.checks += _whole(runs, report)
    calls = grouped(runs.calls, lambda call: (call.agent, call.channel))
    baseline = load([gate.baseline], slim=True) if gate.baseline else None
    for group in report.groups:
        own = calls[group.agent, group.channel]
        checks = list(_checks(gate, group, own))
        if baseline:
            alpha = 2 * _FALSE_ALARMS / len(report.groups)  # only a drop can raise an alarm
            checks.append(_drop(gate, _earlier(baseline, report, own[0]), own, alpha, result))
        result.checks += [_finished(check, gate, group) for check in checks]
    if baseline:
        for what in ("agent", "channel"):
            before, now = ({getattr(c, what) for c in side.calls} for side in (baseline, runs))
            if len(before) > 1 and (absent := sorted(before - now)):
                result.warnings.append(f"Only the baseline has the {what} {some(absent)}.")
        result.warnings += [f"The baseline is partial: {gap}." for gap in baseline.gaps]
    result.warnings = list(dict.fromkeys(result.warnings))
    result.met = all(check.met for check in result.checks)
    return result


def _checks(gate: Gate, group: Group, calls: list[Call]) -> Iterator[GateCheck]:
    results = [call.result for call in calls]
    if gate.min_pass_rate is not None:
        yield _rate(group, gate.min_pass_rate)
    for name, limit in gate.limits.items():
        yield _limit(group, results, name, limit)
    for pattern in gate.must_pass:
        yield _must_pass(results, pattern)
    named = {
        name for pattern in gate.critical for name in matching(pattern, _marked_critical(calls))
    }
    for pattern in gate.critical:
        yield _critical(results, pattern)
    for name in _marked_critical(calls):
        if name not in named:
            yield _critical(results, name, only_marked=True)


def _finished(check: GateCheck, gate: Gate, group: Group) -> GateCheck:
    check = replace(check, subject=f"{group.agent} on {group.channel}")
    if not check.unsure:
        return check
    could = f"miss it (on_unsure: {gate.on_unsure})" if check.met else "meet it"
    detail = f"{check.detail}; settling the unsure calls could {could}"
    return replace(check, met=check.met and gate.on_unsure == "pass", detail=detail)


def _whole(runs: Runs, report: Report) -> Iterator[GateCheck]:
    for gap in runs.gaps or ([] if runs.calls else ["no call finished"]):
        yield GateCheck("complete", "the run", False, gap)
    spoiled = sum(group.spoiled for group in report.groups)
    if spoiled > MOST_SPOILED * report.calls:
        detail = f"{spoiled:,} of {report.calls:,}, which is over {MOST_SPOILED:.0%}"
        yield GateCheck("spoiled calls", "the run", False, detail)


def _rate(group: Group, least: float) -> GateCheck:
    if group.pass_rate is None or group.pass_rate_range is None:
        return GateCheck("pass rate", detail="could not be measured: every call was spoiled")
    met, (low, high) = group.pass_rate >= least - _ROUNDING, group.pass_rate_range
    detail = f"{group.pass_rate:.1%}, {'at least' if met else 'below'} {least * 100:g}%"
    unsure = low < least - _ROUNDING <= high
    detail += f", with a range of {low:.1%} to {high:.1%}" * unsure
    return GateCheck("pass rate", met=met, detail=detail, unsure=unsure)


def _limit(group: Group, results: Sequence[Result], name: str, limit: Limit) -> GateCheck:
    if name not in group.metrics:
        detail = f"not measured: no call has this metric{did_you_mean(name, group.metrics)}"
        return GateCheck(name, detail=detail)
    if (value := group.metrics[name]) is None:
        return GateCheck(name, detail="could not be measured")
    is_latency = name.endswith(("latency_s", "latency_p95_s"))
    if is_latency and is_untimed(group, results):
        detail = (
            "not measured: the agent's work took no time on the virtual clock;"
            " set `clock: realtime`, or run its models through `line.clock.compute`"
        )
        return GateCheck(name, detail=detail)
    if limit.max is not None and value > limit.max + _ROUNDING:
        return GateCheck(name, detail=f"{value:.4g}, above {limit.max:g}")
    if limit.min is not None and value < limit.min - _ROUNDING:
        return GateCheck(name, detail=f"{value:.4g}, below {limit.min:g}")
    bounds = (("at least", limit.min), ("at most", limit.max))
    detail = ", ".join([f"{value:.4g}", *(f"{w} {b:g}" for w, b in bounds if b is not None)])
    if is_latency and any(result.latency == "stated" for result in results):
        detail += "; the models' latencies were stated in the config, not measured"
    if is_latency and group.channel == "text":
        detail += "; the text channel has no turn detection, STT or TTS"
    return GateCheck(name, met=True, detail=detail)


def matching(pattern: str, names: Iterable[str]) -> set[str]:
    return {name for name in names if name == pattern or fnmatchcase(name, pattern)}


def _must_pass(results: Sequence[Result], pattern: str) -> GateCheck:
    name, scenarios = f"must pass {pattern}", {result.scenario for result in results}
    if not (wanted := matching(pattern, scenarios)):
        return GateCheck(name, detail=f"no such scenario was run{did_you_mean(pattern, scenarios)}")
    return _all_pass(name, [(r, r.outcome, r.unsure) for r in results if r.scenario in wanted])


def _marked_critical(calls: Iterable[Call]) -> list[str]:
    return sorted({v.id for call in calls for v in call.result.conditions if v.critical})


def _critical(results: Sequence[Result], pattern: str, *, only_marked: bool = False) -> GateCheck:
    """Checks one critical condition. For a tag, every call with that tag must pass."""
    name = f"critical {pattern}"
    ids = {verdict.id for result in results for verdict in result.conditions}
    tags = {TAG + tag for result in results for tag in result.tags}
    wanted = matching(pattern, tags if pattern.startswith(TAG) else ids)
    trials: list[tuple[Result, str, bool]] = []
    for result in results:
        own = [v for v in result.conditions if v.id in wanted and (v.critical or not only_marked)]
        if failed := [verdict for verdict in own if not verdict.passed]:
            outcome = "spoiled" if result.outcome == "spoiled" else "fail"
            trials.append((result, outcome, all(verdict.unsure for verdict in failed)))
        elif own:
            trials.append((result, "pass", any(verdict.unsure for verdict in own)))
        elif any(TAG + tag in wanted for tag in result.tags):
            trials.append((result, result.outcome, result.unsure))
    if not trials:
        return GateCheck(name, detail=f"no call has it{did_you_mean(pattern, ids | tags)}")
    return _all_pass(name, trials)


def _all_pass(name: str, trials: Sequence[tuple[Result, str, bool]]) -> GateCheck:
    """Each trial is a call, its outcome on what is checked, and whether that is unsure."""
    unpassed = [trial for trial in trials if trial[1] != "pass"]
    detail = f"{len(trials) - len(unpassed)} of {counted(len(trials), 'call')} passed"
    if not unpassed:
        return GateCheck(name, met=True, detail=detail, unsure=any(each[2] for each in trials))
    which = some(dict.fromkeys(f"{r.scenario} ({outcome})" for r, outcome, _ in unpassed))
    return GateCheck(name, detail=f"{detail}; not {which}", unsure=all(t[2] for t in unpassed))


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
) -> GateCheck:
    if not base:
        detail = "could not be compared: the baseline lacks this agent or channel"
        return GateCheck("baseline", detail=detail)
    common = in_common(base, new)
    into.warnings += common.notes
    into.left_out |= common.left_out
    sides = [call.result for call in common.base], [call.result for call in common.new]
    pairs = paired.pair(*sides)
    found = paired.difference(pairs, paired.COMPLETION, alpha)
    if common.obstacles or found.difference is None:
        why = " ".join(common.obstacles) or "No scenario has a verdict on both sides."
        return GateCheck("baseline", detail=f"could not be compared. {why}")
    if gate.max_drop and found.verdict != "worse":
        into.warnings += _too_small(pairs, gate.max_drop, alpha)

    def dropped(change: paired.Difference) -> bool:
        return -(change.difference or 0) > gate.max_drop + _ROUNDING

    def met(change: paired.Difference) -> bool:
        return not dropped(change) or (change.verdict != "worse" and gate.on_inconclusive == "pass")

    detail = (
        f"{found.base:.1%} to {found.new:.1%} ({points(found.difference)} points) "
        f"on {counted(len(pairs), 'unchanged scenario')}"
    )
    inconclusive = dropped(found) and found.verdict != "worse"
    if dropped(found):
        detail += f", a drop of over {gate.max_drop * 100:g} points"
        chance = (
            f"; inconclusive, as chance could explain it (on_inconclusive: {gate.on_inconclusive})"
        )
        detail += chance * inconclusive
        detail += f"; regressed: {some(p.scenario for p in pairs if p.new < p.base)}"
    unsure = any(met(change) != met(found) for change in paired.extremes(*sides, alpha))
    return GateCheck("baseline", "", met(found), detail, unsure, inconclusive)


def _too_small(pairs: list[paired.Pair], drop: float, alpha: float) -> Iterator[str]:
    scores = paired.changes(pairs)
    needed = stats.scenarios_to_see(drop, stats.variance(scores), alpha, bounded=True)
    if stats.effective_size(scores) < needed:
        yield (
            f"This run is too small to tell a drop of {drop * 100:g} points from chance: "
            f"that takes about {needed:,} scenarios, and it compares {len(pairs):,}."
        )
