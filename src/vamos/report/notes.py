"""What a reader must know before trusting a report's figures."""

from collections.abc import Iterator

from vamos.record.result import Result
from vamos.report.runs import Runs, grouped
from vamos.report.words import counted, percent, some

MOST_SPOILED = 0.05


def misunderstood(result: Result) -> bool:
    return any(finding.name == "uninterpreted_question" for finding in result.findings)


def run_notes(runs: Runs, strict: bool) -> Iterator[str]:
    results = [call.result for call in runs.calls]
    yield from (f"This run is partial: {gap}." for gap in runs.gaps)
    yield from runs.notes
    yield from _pooled(runs)
    if spoiled := sum(r.outcome == "spoiled" for r in results):
        share = spoiled / len(results)
        yield (
            f"The harness spoiled {counted(spoiled, 'call')} ({percent(share)}), "
            + ("counted as failed." if strict else "left out of the pass rates.")
            + " That is too many to trust them." * (share > MOST_SPOILED)
        )
    if doubtful := sum(r.outcome == "fail" and misunderstood(r) for r in results):
        yield (
            f"In {counted(doubtful, 'failed call')} the scripted caller could not interpret a "
            "question, so the fault may be the caller's."
        )
    yield from _readers(runs)
    if any(r.clock == "paced" for r in results):
        yield "The paced clock pauses while the caller thinks, so latency may look too low."
    versions = grouped(runs.calls, lambda call: call.result.scenario)
    if edited := [
        name for name, own in versions.items() if len({c.scenario_hash for c in own}) > 1
    ]:
        yield f"These scenarios differ between the runs: {some(edited)}."


def _pooled(runs: Runs) -> Iterator[str]:
    """Warns of pooled runs, since an agent can change even when its settings do not."""
    for (agent, _), calls in grouped(runs.calls, lambda call: (call.agent, call.channel)).items():
        if (pooled := runs.count(call.run for call in calls)) > 1:
            yield (
                f"The rate of {agent} pools {pooled} separate runs. If the agent changed between"
                " them, it mixes versions: use --trend or vamos compare to keep them apart."
            )


def _readers(runs: Runs) -> Iterator[str]:
    """Recommends an LLM judge if a user's agent was graded without one."""
    readers = {
        verdict.decided_by
        for call in runs.calls
        if call.result.agent_type != "reference" and not call.result.probe
        if not (call.run.manifest.config.get("verifier") or {}).get("decide")
        for verdict in call.result.conditions
    }
    if readers & {"local", "rules"}:
        reader = "a small local model" if "local" in readers else "rules"
        yield (
            f"The agent's wording was graded by {reader}. An LLM judge (`verifier` with `decide:"
            " true`) is more accurate."
        )
