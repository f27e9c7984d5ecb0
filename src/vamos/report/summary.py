"""The report as data. `vamos report --json` is this, field for field."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vamos.record.events import CLEAN_ENDINGS
from vamos.record.result import FORMAT, Result, Verdict
from vamos.report import breakdown, paired, rates
from vamos.report.breakdown import Funnel, Missed, Slice
from vamos.report.notes import MOST_SPOILED as MOST_SPOILED
from vamos.report.notes import misunderstood, run_notes
from vamos.report.pooling import pool
from vamos.report.runs import Call, Review, Runs, grouped
from vamos.report.stats import Interval
from vamos.report.words import some

_EASY_CHANNELS = ("text", "clean", "control")
"""`control` is the clean line of calls imported from tau2-bench."""


@dataclass(frozen=True)
class Group:
    """One agent on one channel."""

    agent: str
    channel: str
    calls: int
    passed: int
    spoiled: int
    pass_rate: float | None
    interval: Interval | None
    metrics: dict[str, float | None]
    judged: int
    """The calls that `pass_rate` is over."""
    scenarios: int
    weighted: bool
    probe: bool
    pass_hat_k: dict[int, float]
    pass_at_k: dict[int, float]
    identical_repeats: int
    funnel: Funnel
    findings: dict[str, int]
    """The number of calls that had each finding."""
    unsure: int
    pass_rate_range: Interval | None
    """The pass rate if every unsure call failed, and if every one passed."""


@dataclass(frozen=True)
class Drop:
    """An agent's loss of pass rate on a harder channel, over the scenarios run on both."""

    agent: str
    easier: str
    harder: str
    scenarios: int
    drop: float
    interval: Interval


@dataclass(frozen=True)
class Failure:
    call: str
    scenario: str
    agent: str
    channel: str
    outcome: str
    stage: str
    reasons: list[str]
    uninterpreted_question: bool
    commands: list[str]
    unsure: bool
    label: str
    """The failure class in plain words."""


@dataclass(frozen=True)
class Unsure:
    """A call whose outcome is only the best guess."""

    call: str
    outcome: str
    reasons: list[str]


@dataclass(frozen=True)
class Shadow:
    """How often the verifier agreed with the conditions graded by code."""

    checks: int
    agreement: float
    disagreements: list[dict[str, str | bool]]


@dataclass(frozen=True)
class Report:
    format: int
    name: str
    runs: list[str]
    calls: int
    scenarios: int
    strict: bool
    partial: bool
    custom: list[str]
    callers: list[str]
    clocks: list[str]
    hearing: list[str]
    latency: list[str]
    notes: list[str]
    groups: list[Group]
    robustness: list[Drop]
    most_missed: list[Missed]
    by: dict[str, list[Slice]]
    shadow: Shadow | None
    failures: list[Failure]
    started: str
    unsure: list[Unsure]
    reviews: list[Review]


def summarise(
    runs: Runs, *, strict: bool = False, by: Sequence[str] = (), most_listed: int | None = None
) -> Report:
    """`most_listed` bounds the failed and the unsure calls that are described one by one."""
    results = [call.result for call in runs.calls]
    calls = grouped(runs.calls, lambda call: (call.agent, call.channel))
    split = {key: [call.result for call in own] for key, own in calls.items()}
    groups = [_group(*key, own, strict) for key, own in calls.items()]
    groups.sort(key=lambda g: (g.probe, g.pass_rate is None, -(g.pass_rate or 0), g.agent))
    custom = list(dict.fromkeys(way for run in runs.folders for way in run.manifest.custom))
    unpassed = [call for call in runs.calls if call.result.outcome != "pass"]
    unpassed.sort(key=lambda call: (call.result.outcome, not _is_critical(call.result)))
    doubtful = [call for call in runs.calls if call.result.unsure]
    untimed = [g.agent for g in groups if is_untimed(g, split[g.agent, g.channel])]
    notes = [*run_notes(runs, strict), *_group_notes(groups, untimed)]
    return Report(
        format=FORMAT,
        name=runs.name,
        runs=[str(run.path) for run in runs.folders],
        calls=len(results),
        scenarios=len({r.scenario for r in results}),
        strict=strict,
        partial=bool(runs.gaps),
        custom=custom,
        callers=sorted({r.caller for r in results if r.caller}),
        clocks=sorted({r.clock for r in results if r.clock}),
        hearing=sorted({r.hearing for r in results}),
        latency=sorted({r.latency for r in results if r.latency}),
        notes=list(dict.fromkeys(notes)),
        groups=groups,
        robustness=list(_drops(split)),
        most_missed=breakdown.most_missed(results),
        by={name: breakdown.slices(runs.calls, name, strict=strict) for name in by},
        shadow=_shadow(runs.calls),
        failures=[failure(call) for call in unpassed[:most_listed]],
        started=runs.started,
        unsure=[unsure(call) for call in doubtful[:most_listed]],
        reviews=[review for call in runs.calls for review in call.reviews],
    )


def is_untimed(group: Group, results: Sequence[Result]) -> bool:
    """Whether the agent's work took no time on the virtual clock, so its latency is unknown."""
    virtual = [r for r in results if r.clock == "virtual" and r.outcome != "spoiled"]
    instant = group.metrics.get("response_latency_p95_s") == 0
    unseen = group.channel != "text" and all(result.latency is None for result in virtual)
    return bool(virtual) and (instant or unseen)


def _is_critical(result: Result) -> bool:
    return any(verdict.critical and not verdict.passed for verdict in result.conditions)


def _group(agent: str, channel: str, calls: list[Call], strict: bool) -> Group:
    results = [call.result for call in calls]
    judged = rates.trials(results, strict=strict)
    repeats = rates.repeats(judged)
    findings = Counter(name for r in results for name in sorted({f.name for f in r.findings}))
    return Group(
        agent=agent,
        channel=channel,
        calls=len(results),
        spoiled=sum(r.outcome == "spoiled" for r in results),
        **vars(rates.rate(judged)),
        metrics=pool(call.whole() for call in calls),
        weighted=len({r.weight for r in results}) > 1,
        probe=any(r.probe for r in results),
        pass_hat_k=repeats.pass_hat_k,
        pass_at_k=repeats.pass_at_k,
        identical_repeats=repeats.identical,
        funnel=breakdown.funnel(results),
        findings=dict(findings.most_common()),
        unsure=sum(result.unsure for result in results),
        pass_rate_range=rates.rate_range(judged),
    )


def _drops(split: dict[tuple[str, str], list[Result]]) -> Iterator[Drop]:
    for (agent, easier), base in sorted(split.items()):
        for (other, harder), new in sorted(split.items()):
            from_easy = easier in _EASY_CHANNELS and harder not in ("text", easier)
            if other != agent or not (from_easy or harder == f"{easier}+asr_errors"):
                continue
            pairs = paired.pair(new, base, alike=lambda result: result.persona)
            found = paired.difference(pairs, paired.COMPLETION, 0.05)
            if found.difference is not None and found.interval:
                yield Drop(agent, easier, harder, len(pairs), found.difference, found.interval)


def failure(call: Call) -> Failure:
    result = call.whole()
    failed = sorted((v for v in result.conditions if not v.passed), key=lambda v: not v.critical)
    reasons = [f"{v.id}{marks(v)}: {v.reason}" for v in failed]
    if result.ended_by not in CLEAN_ENDINGS or not reasons:
        detail = f": {result.ending_detail}" if result.ending_detail else ""
        reasons.insert(0, f"ended by {result.ended_by}{detail}")
    if whole := next((review for review in call.reviews if review.condition is None), None):
        reasons.insert(0, f"reviewed by {whole.by}: {whole.why}")
    return Failure(
        str(call.folder.path),
        result.scenario,
        call.agent,
        call.channel,
        result.outcome,
        breakdown.stage(result),
        reasons,
        misunderstood(result),
        commands(call),
        result.unsure,
        breakdown.label(result),
    )


def marks(verdict: Verdict) -> str:
    """Returns the markers that follow a condition's id wherever it is listed."""
    words = [*["critical"] * verdict.critical, *["unsure"] * verdict.unsure]
    return f" ({', '.join(words)})" if words else ""


def unsure(call: Call) -> Unsure:
    result = call.whole()
    reasons = [f"{v.id}: {v.reason}" for v in result.conditions if v.unsure]
    return Unsure(str(call.folder.path), result.outcome, [*result.doubts, *reasons])


def commands(call: Call) -> list[str]:
    """Suggests commands for a call. Imported calls and baselines support fewer of them."""
    verbs = {"run": ["show", "rerun", "blame"], "baseline": []}
    path = shlex.quote(str(call.folder.path))
    return [f"vamos {verb} {path}" for verb in verbs.get(call.run.manifest.source, ["show"])]


def _shadow(calls: Sequence[Call]) -> Shadow | None:
    both = [(call, v) for call in calls for v in call.result.conditions if v.shadow is not None]
    disputed: list[dict[str, str | bool]] = [
        {
            "call": str(call.folder.path),
            "condition": v.id,
            "code": v.passed,
            "verifier": not v.passed,
        }
        for call, v in both
        if v.shadow != v.passed
    ]
    return Shadow(len(both), 1 - len(disputed) / len(both), disputed) if both else None


def _group_notes(groups: list[Group], untimed: list[str]) -> Iterator[str]:
    if names := [g.agent for g in groups if g.agent in untimed and not g.probe]:
        yield (
            f"The latency of {some(dict.fromkeys(names))} leaves out its own work, which takes no"
            " time on the virtual clock. To measure it, set `clock: realtime`."
        )
    if any(group.weighted for group in groups):
        yield "Pass rates are weighted by the scenarios' weights."
    if copies := [group for group in groups if group.identical_repeats]:
        where = some(
            (f"{g.agent} on {g.channel} ({g.identical_repeats} of {g.scenarios})" for g in copies),
            3,
        )
        note = f"Some scenarios' repeats were identical: {where}."
        withheld = some((f"{g.agent} on {g.channel}" for g in copies if not g.pass_hat_k), 3)
        yield f"{note} So pass^k is not given for {withheld}." if withheld else note
