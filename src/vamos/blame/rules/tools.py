"""Clues that a tool failed, or that the agent's attempt to use one never arrived."""

import re
from collections.abc import Iterator
from math import inf

from vamos.blame.case import Case, Clue
from vamos.grading.metrics.asr import same
from vamos.record.events import ToolCall
from vamos.spec.solution import Step

_MALFORMED = re.compile(
    r"there is no (tool|argument)|not a JSON object|bad argument|argument .* missing"
)
_BROKEN = re.compile(
    r"timed? ?out|unavailable|unreachable|internal|exception|traceback|connection|\b5\d\d\b"
    r"|rate.limit|no result is recorded",
    re.IGNORECASE,
)


def clues(case: Case) -> Iterator[Clue]:
    for use in case.tool_calls:
        if use.error and case.within(use.t):
            yield from _of_an_error(case, use)
    for finding in case.findings("spoke_tool_syntax"):
        if case.within(finding.at_s or 0):
            yield Clue("tools", finding.at_s or 0, f"it spoke a tool call: {finding.detail}")
    yield from _without_effect(case)


def as_solved(use: ToolCall, step: Step) -> bool:
    """Whether it is the solution's call. An argument taken from a result could be anything."""
    return use.name == step.call and all(
        "{" in str(right) or same(use.arguments.get(key), str(right))
        for key, right in step.arguments.items()
    )


def _of_an_error(case: Case, use: ToolCall) -> Iterator[Clue]:
    cause = str(use.result.get("error", use.result) if isinstance(use.result, dict) else use.result)
    faults = case.scenario.tool_faults if case.scenario else []
    planted = next((f for f in faults if f.tool == use.name and f.error == cause), None)
    refusals = [step.error for step in case.steps if step.call == use.name]
    later = [u for u in case.tool_calls if u.name == use.name and u.t > use.t]
    recovered = any(not u.error for u in later)
    if planted and any(refusals) and (all(refusals) or (planted.times or inf) <= sum(refusals)):
        text = f"{use.name} failed ({cause}), which is what this scenario tests the handling of"
        yield Clue("reasoning", use.t, text, explains=False)
    elif planted or _BROKEN.search(cause):
        source = ", by the scenario's tool_faults" * bool(planted)
        yield Clue("tools", use.t, f"{use.name} failed{source}: {cause}", not recovered)
    elif _MALFORMED.search(cause):
        yield Clue("tools", use.t, f"its call of {use.name} was malformed: {cause}", not recovered)
    elif any(as_solved(use, step) and not step.error for step in case.steps) and not recovered:
        yield Clue("tools", use.t, f"{use.name} refused the solution's own call: {cause}", False)


def _without_effect(case: Case) -> Iterator[Clue]:
    """The agent made just the solution's writes, and yet the rows are not as they should be."""
    writes = [u for u in case.tool_calls if u.name in case.started.writes and not u.error]
    steps = [step for step in case.steps if step.call in case.started.writes and not step.error]
    if not writes or len(writes) != len(steps) or not all(map(as_solved, writes, steps)):
        return
    exact = all(
        use.arguments.keys() == step.arguments.keys()
        for use, step in zip(writes, steps, strict=True)
    )
    for verdict in case.failed[:1]:
        if verdict.miss and exact and not any("{" in str(s.arguments.values()) for s in steps):
            text = f"it made just the solution's writes, but {verdict.id}: {verdict.reason}"
            yield Clue("tools", writes[0].t, text, any(use.reported for use in writes))
