"""Tells a verdict that an older version read differently from a verdict that was edited.

Conditions on rows, tool calls and metrics are exact, so every version must give the same verdict.
Conditions on language depend on a reader, which improves from one version to the next.
"""

from collections.abc import Sequence
from importlib import metadata

from vamos.record.folder import RunFolder
from vamos.record.result import GRADER, Grade, Result, Verdict, hangs_on_unsure, outcome_of
from vamos.spec.conditions import Condition, NamedCheck
from vamos.verify.audit import Audit, Problem

_LANGUAGE_KINDS = {"said", "not_said", "consent", "grounded", "no_false_claims", "verified_first"}
"""They may differ between versions even on a call where today's rule asks the reader nothing."""


def allow_older_reader(
    run: RunFolder, stored: Result, found: Grade, conditions: Sequence[Condition], audit: Audit
) -> Grade:
    """The grade that `stored` must equal: `found`, with an older version's language verdicts."""
    if not is_older(run, stored):
        return found
    on_language = {each.id for each in conditions if _is_on_language(each)}
    before = {verdict.id: verdict for verdict in stored.conditions}
    verdicts, differs = [], False
    for now in found.conditions:
        if (old := before.get(now.id)) is None:
            verdicts.append(now)
            continue
        kept = {"decided_by", "unsure"}
        if now.id in on_language or now.decided_by not in ("code", "verifier", "world"):
            kept |= {"passed", "at_s", "miss"}
            if old.passed != now.passed:
                audit.read_differently.append(Problem(stored.id, now.id, _difference(now)))
            if (old.passed, old.unchecked) != (now.passed, now.unchecked):
                kept, differs = kept | {"reason"}, True
        verdicts.append(now.model_copy(update={name: getattr(old, name) for name in kept}))
    outcome = outcome_of(stored, verdicts) if differs else found.outcome
    if {each.name for each in stored.findings} != {each.name for each in found.findings}:
        audit.on_trust["findings, which this version reads differently"] += 1
    unsure = bool(stored.doubts) or hangs_on_unsure(outcome, found.ended_by, verdicts)
    update = {"conditions": verdicts, "outcome": outcome, "unsure": unsure}
    return found.model_copy(update=update | {"findings": stored.findings, "doubts": stored.doubts})


def is_older(run: RunFolder, result: Result) -> bool:
    versions = run.manifest.versions
    if "grader" not in versions:  # Begun by the first release, and perhaps resumed by this one.
        return all(verdict.decided_by is None for verdict in result.conditions)
    ours = metadata.version("vamos-bench")
    return (versions["grader"], versions.get("vamos-bench")) != (GRADER, ours)


def _is_on_language(named: NamedCheck) -> bool:
    return named.kind in _LANGUAGE_KINDS or any(map(_is_on_language, named.check.parts()))


def _difference(now: Verdict) -> str:
    then, today = ("failed", "passes") if now.passed else ("passed", "fails")
    return f"{then} then, and {today} now{' (unsure)' * now.unsure}: {now.reason}"
