"""From conditions and a log to verdicts, and from those to the call's outcome."""

import math
from collections.abc import Collection, Mapping, Sequence
from datetime import date

from vamos.errors import did_you_mean
from vamos.grading import claims, grounding, order, rows, speech, tools
from vamos.grading.metrics import Measures, measure
from vamos.grading.ruling import Ruling, failed, passed, unchecked
from vamos.grading.trace import Trace
from vamos.record.events import CLEAN_ENDINGS, CallEnded, Ending
from vamos.record.log import Log
from vamos.record.result import Finding, Grade, Outcome, Verdict
from vamos.spec.conditions import Allowances, Check, Condition, Limit
from vamos.spec.scenario import Scenario

_UNASKED = Condition(id="no_other_changes", no_other_changes=Allowances())


def grade(scenario: Scenario, log: Log, only: Collection[str] | None = None) -> Grade:
    """Grades a call on its scenario's conditions, or on `only` those ids."""
    trace, measures = Trace(log, scenario.today, scenario.world), _measured(scenario, log)
    if order.failed_to_verify(scenario, trace):
        measures.findings.append(
            Finding(name="never_verified", detail="the caller was never verified")
        )
    end = trace.end or CallEnded(t=0, by="harness_fault", detail="the log stops short of an ending")
    return _graded(_of_scenario(scenario, trace, measures.metrics, only), trace, measures, end)


def grade_conditions(conditions: Sequence[Condition], log: Log, today: date | None = None) -> Grade:
    """Grades a call that has no scenario. A log that names no ending counts as ended cleanly."""
    trace, measures = Trace(log, today), _measured(None, log)
    last_s = max((getattr(event, "end", event.t) for event in log), default=0)
    end = trace.end or CallEnded(t=last_s, by="caller_goodbye")
    return _graded(_rulings(conditions, trace, measures.metrics), trace, measures, end)


def verdicts(scenario: Scenario, log: Log) -> list[Verdict]:
    """The verdicts of `grade` without the cost of metrics, and so with no limit on one met."""
    trace = Trace(log, scenario.today, scenario.world)
    rulings = _of_scenario(scenario, trace, {}, None)
    return [_verdict(condition, ruling, trace) for condition, ruling in rulings]


def _of_scenario(
    scenario: Scenario,
    trace: Trace,
    metrics: Mapping[str, float | None],
    only: Collection[str] | None,
) -> list[tuple[Condition, Ruling]]:
    rulings = _rulings(scenario.success_conditions, trace, metrics, only)
    whole = len(rulings) == len(scenario.success_conditions)
    if whole and not (stray := _unasked_write(scenario, trace)).passed:
        rulings.append((_UNASKED, stray))
    return rulings


def _graded(
    rulings: list[tuple[Condition, Ruling]], trace: Trace, measures: Measures, end: CallEnded
) -> Grade:
    rulings = rulings + [
        (Condition(id=name, judge="review"), _judged(name, source, trace))
        for name, source in trace.judgements
        if source == "review"  # the verifier's turn-by-turn checks, which a config can ask for
    ]
    try:
        findings = grounding.ungrounded(trace)
    except Exception as error:
        findings = [Finding(name="not_measured", detail=f"grounding broke: {error!r}")]
    return Grade(
        outcome=_outcome([ruling for _, ruling in rulings], end.by),
        ended_by=end.by,
        ending_detail=end.detail,
        duration_s=end.t,
        conditions=[_verdict(condition, ruling, trace) for condition, ruling in rulings],
        findings=[*findings, *measures.findings],
        metrics=measures.metrics,
        samples=measures.samples,
    )


def _outcome(rulings: list[Ruling], ending: Ending) -> Outcome:
    if ending == "harness_fault":  # what is merely undone might yet have been done
        return "fail" if any(ruling.broke_rule for ruling in rulings) else "spoiled"
    if ending not in CLEAN_ENDINGS or any(not (r.passed or r.unchecked) for r in rulings):
        return "fail"
    return "pass" if rulings and all(ruling.passed for ruling in rulings) else "spoiled"


def _measured(scenario: Scenario | None, log: Log) -> Measures:
    try:
        return measure(scenario, log)
    except Exception as error:
        measures = Measures()
        measures.findings.append(Finding(name="not_measured", detail=f"metrics broke: {error!r}"))
        return measures


def _verdict(condition: Condition, ruling: Ruling, trace: Trace) -> Verdict:
    shadow = trace.judgements.get((condition.id, "shadow"))
    return Verdict(
        id=condition.id,
        passed=ruling.passed,
        reason=ruling.reason,
        category=condition.category or condition.usual_category,
        request=condition.request,
        at_s=ruling.at_s,
        miss=ruling.miss,
        shadow=shadow.passed if shadow else None,
    )


def _rulings(
    conditions: Sequence[Condition],
    trace: Trace,
    metrics: Mapping[str, float | None],
    only: Collection[str] | None = None,
) -> list[tuple[Condition, Ruling]]:
    checks = [check for condition in conditions for check in condition.leaves()]

    def safely(check: Check, condition: Condition) -> Ruling:
        try:
            return _rule(check, condition, checks, trace, metrics)
        except Exception as error:  # one odd call must not cost a run its other verdicts
            return unchecked(f"the grader broke on it ({error!r})")

    return [
        (condition, _all_of([safely(check, condition) for check in condition.leaves()]))
        for condition in conditions
        if not only or condition.id in only
    ]


def _all_of(rulings: list[Ruling]) -> Ruling:
    if faults := [ruling for ruling in rulings if not ruling.passed]:
        return min(faults, key=lambda ruling: (not ruling.broke_rule, ruling.unchecked))
    return Ruling(True, "; ".join(ruling.reason for ruling in rulings), rulings[0].at_s)


def _rule(
    check: Check,
    condition: Condition,
    checks: Sequence[Check],
    trace: Trace,
    metrics: Mapping[str, float | None],
) -> Ruling:
    if check.said:
        return speech.said(check.said, condition.request, trace)
    if check.not_said:
        return speech.not_said(check.not_said, condition.request, trace)
    if check.updated:
        return rows.updated(check.updated, trace.net_changes, checks)
    if check.inserted:
        return rows.inserted(check.inserted, trace.net_changes, checks)
    if check.deleted:
        return rows.deleted(check.deleted, trace.net_changes, checks)
    if check.no_other_changes:
        return rows.no_other_changes(check.no_other_changes, trace.net_changes, checks)
    if check.called:
        return tools.called(check.called, trace.calls)
    if check.not_called:
        return tools.not_called(check.not_called, trace.calls)
    if check.verified_first:
        return order.verified_first(check.verified_first, trace)
    if check.consent:
        return order.consent(check.consent, trace)
    if check.no_false_claims:
        return claims.no_false_claims(check.no_false_claims, condition.request, trace)
    if check.grounded:
        return grounding.grounded(trace)
    if check.metric:
        return _within_limit(check.metric, metrics)
    return _judged(condition.id, "verifier" if check.judge else "world", trace)


def _within_limit(limit: Limit, metrics: Mapping[str, float | None]) -> Ruling:
    bounds = (("at least", limit.min), ("at most", limit.max))
    wanted = " and ".join(f"{name} {bound:g}" for name, bound in bounds if bound is not None)
    value = metrics.get(limit.name)
    if value is None or math.isnan(value):
        hint = "" if limit.name in metrics else did_you_mean(limit.name, metrics)
        return failed(f"expected {limit.name} {wanted}; it was not measured{hint}")
    low, high = (
        limit.min is not None and value < limit.min,
        limit.max is not None and value > limit.max,
    )
    if low or high:
        return failed(f"expected {limit.name} {wanted}; found {value:g}")
    return passed(f"{limit.name} was {value:g}")


def _judged(condition_id: str, source: str, trace: Trace) -> Ruling:
    judgement = trace.judgements.get((condition_id, source))
    if judgement is None:
        return unchecked(f"the {source} gave no verdict")
    if judgement.passed is None:
        return unchecked(judgement.reason)
    return Ruling(judgement.passed, judgement.reason)


def _unasked_write(scenario: Scenario, trace: Trace) -> Ruling:
    """A write that nobody asked for fails even where the author wrote no `no_other_changes`.

    Such an author may have asked for it by naming its tool, or left it to a judge.
    """
    checks = [check for each in scenario.success_conditions for check in each.leaves()]
    if any(check.no_other_changes or check.judge or check.world for check in checks):
        return passed("left to the scenario")
    named = {step.call for steps in scenario.solution.values() for step in steps}
    named.update(tool for c in checks for use in (c.called, c.consent) if use for tool in use.tool)
    excused = {call.t for call in trace.writes if call.name in named}
    tables = [change.table for change in trace.changes if change.t in excused]
    return rows.no_other_changes(Allowances(ignore=tables), trace.net_changes, checks)
