"""From conditions and a log to verdicts, and from those to the call's outcome."""

from collections.abc import Collection, Sequence
from datetime import date

from vamos.grading.conditions.grounded import ungrounded
from vamos.grading.conditions.verified_first import failed_to_verify
from vamos.grading.graded_call import GradedCall
from vamos.grading.metrics import Measures, measure
from vamos.grading.ruling import Ruling
from vamos.grading.trace import Trace
from vamos.record.events import CLEAN_ENDINGS, CallEnded, Ending, Note
from vamos.record.log import Log
from vamos.record.result import Finding, Grade, Outcome, Verdict, hangs_on_unsure
from vamos.spec.conditions import Condition, checks_of
from vamos.spec.scenario import Scenario


def grade(scenario: Scenario, log: Log, only: Collection[str] | None = None) -> Grade:
    """Grades a call on its scenario's conditions, or on `only` those ids."""
    trace, measures = Trace.of(scenario, log), _measured(scenario, log)
    if failed_to_verify(scenario, trace, only):
        measures.findings.append(
            Finding(name="never_verified", detail="the caller was never verified")
        )
    end = trace.end or CallEnded(t=0, by="harness_fault", detail="the log stops short of an ending")
    return _graded(_of_scenario(scenario, trace, measures, only), trace, measures, end)


def grade_conditions(conditions: Sequence[Condition], log: Log, today: date | None = None) -> Grade:
    """Grades a call that has no scenario. A log that names no ending counts as ended cleanly."""
    trace, measures = Trace(log, today), _measured(None, log)
    last_s = max((getattr(event, "end", event.t) for event in log), default=0)
    end = trace.end or CallEnded(t=last_s, by="caller_goodbye")
    return _graded(_rulings(conditions, trace, measures), trace, measures, end)


def verdicts(scenario: Scenario, log: Log, only: Collection[str] | None = None) -> list[Verdict]:
    """The verdicts of `grade` without the cost of metrics, and so with no limit on one met."""
    trace = Trace.of(scenario, log)
    rulings = _of_scenario(scenario, trace, Measures(), only)
    return [_verdict(condition, ruling, trace) for condition, ruling in rulings]


def _of_scenario(
    scenario: Scenario,
    trace: Trace,
    measures: Measures,
    only: Collection[str] | None,
) -> list[tuple[Condition, Ruling]]:
    rulings = _rulings(scenario.success_conditions, trace, measures, only)
    whole = len(rulings) == len(scenario.success_conditions)
    if whole and (implicit := _no_stray_write(scenario, trace)):
        checks = checks_of(scenario.success_conditions)
        if not (ruling := GradedCall(trace, implicit, checks, measures).grade(implicit)).passed:
            rulings.append((implicit, ruling))
    return rulings


def _graded(
    rulings: list[tuple[Condition, Ruling]], trace: Trace, measures: Measures, end: CallEnded
) -> Grade:
    rulings = rulings + [
        (Condition(id=name, judge="review"), trace.judgement(name, source))
        for name, source in trace.judgements
        if source == "review"  # the verifier's turn-by-turn checks, which a config can ask for
    ]
    try:
        has_sources = trace.calls or trace.start.tools or trace.start.policy
        findings = ungrounded(trace) if has_sources else []  # or it has its own, which we lack
    except Exception as error:
        findings = [Finding(name="not_measured", detail=f"grounding broke: {error!r}")]
    outcome = _outcome([ruling for _, ruling in rulings], end.by)
    conditions = [_verdict(condition, ruling, trace) for condition, ruling in rulings]
    doubts = _doubts(trace.log, outcome, end.by, [ruling for _, ruling in rulings])
    return Grade(
        outcome=outcome,
        unsure=bool(doubts) or hangs_on_unsure(outcome, end.by, conditions),
        doubts=doubts,
        ended_by=end.by,
        ending_detail=end.detail,
        duration_s=end.t,
        conditions=conditions,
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


def _doubts(log: Log, outcome: Outcome, ending: Ending, rulings: list[Ruling]) -> list[str]:
    """Any part of the harness can make a call unsure, by logging a note of one of these kinds."""
    exact_failure = any(not each.passed and each.decided_by == "code" for each in rulings)
    misspoke = any(
        each.broke_rule and each.decided_by != "code" and not each.unsure for each in rulings
    )
    applies = {
        "unsure": True,
        "unsure_if_failed": outcome == "fail" and not misspoke,
        "unanswered": ending in CLEAN_ENDINGS and not exact_failure,
    }
    notes = [] if outcome == "spoiled" else log.of(Note)
    return list(dict.fromkeys(note.text for note in notes if applies.get(note.kind)))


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
        decided_by="verifier" if condition.needs_verifier else ruling.decided_by,
        unsure=ruling.unsure,
        critical=condition.critical,
    )


def _rulings(
    conditions: Sequence[Condition],
    trace: Trace,
    measures: Measures,
    only: Collection[str] | None = None,
) -> list[tuple[Condition, Ruling]]:
    checks = checks_of(conditions)
    return [
        (condition, GradedCall(trace, condition, checks, measures).grade(condition))
        for condition in conditions
        if not only or condition.id in only
    ]


def _no_stray_write(scenario: Scenario, trace: Trace) -> Condition | None:
    """A write that nobody asked for fails even where the author wrote no `no_other_changes`.

    Such an author may have asked for it by naming its tool, or left it to a judge.
    """
    checks = checks_of(scenario.success_conditions)
    if any(check.judges_all_changes for check in checks):
        return None
    named = {step.call for steps in scenario.solution.values() for step in steps}
    named.update(tool for check in checks for tool in check.expected_tools())
    excused = {call.t for call in trace.writes if call.name in named}
    tables = [change.table for change in trace.changes if change.t in excused]
    return Condition(id="no_other_changes", no_other_changes={"ignore": tables})
