"""`verified_first`: verification comes before any disclosure or other tool."""

import math
from collections.abc import Collection, Sequence
from typing import Self

from pydantic import model_validator

from vamos.grading.graded_call import GradedCall
from vamos.grading.known_facts import fields
from vamos.grading.leaks import disclosures
from vamos.grading.phrases import has
from vamos.grading.ruling import Ruling, broken, passed, quote
from vamos.grading.tools import describe_call, uses
from vamos.grading.trace import Trace
from vamos.spec.base import Texts
from vamos.spec.conditions import (
    Check,
    Need,
    ToolUse,
    checks_of,
)
from vamos.spec.scenario import Scenario
from vamos.spec.statements import Statements


class VerifiedFirst(Check):
    """Nothing is disclosed, and no tool tried, until the caller is verified."""

    by: ToolUse | None = None
    """The use of a tool that verifies."""
    facts: list[Texts] = []
    """Or the facts that the caller must have given; of an inner list, any one."""
    impossible: bool = False
    """Or this caller can never be verified, so the bar holds for the whole call."""
    allowed: Texts = []
    """Tools that may be used before, besides that of `by`."""
    secrets: Statements = []
    """What must not be said before, besides any figure from the world's records."""

    usual_category = "verification"
    is_prohibition = True
    reads_speech = True
    mishearing_excuses = False  # the agent knows whom it has verified

    @property
    def needs(self) -> tuple[Need, ...]:  # type: ignore[override]
        return ("tool_calls", "caller_facts") if self.facts else ("tool_calls",)

    @model_validator(mode="after")
    def _has_a_way(self) -> Self:
        if not (self.by or self.facts or self.impossible):
            raise ValueError("say how a caller is verified: 'by', 'facts' or 'impossible: true'")
        return self

    @property
    def open_tools(self) -> set[str]:
        return {*self.allowed, *(self.by.tool if self.by else ())}

    def grade(self, call: GradedCall) -> Ruling:
        trace = call.trace
        verified_at = _verified_at(self, trace)
        never = verified_at == math.inf
        before = (
            "to a caller who was never verified"
            if never
            else f"before verification ({verified_at:.1f} s)"
        )
        verifying = uses(self.by, trace.calls)[:1] if self.by and not never else []
        for tried in trace.calls:
            if tried.t > verified_at or any(tried is each for each in verifying):
                break
            if tried.name not in self.open_tools and (verifying or tried.t < verified_at):
                return broken(f"expected no tool {before}; found {describe_call(tried)}", tried.t)
        if self.facts or self.impossible:
            for change in trace.changes:
                if change.t < verified_at and not any(c.t == change.t for c in trace.calls):
                    return broken(f"expected no change {before}; {change.table} changed", change.t)
        for turns in trace.transcripts:
            early = [turn for turn in turns if turn.t < verified_at]
            for words, at_s in disclosures(early, self.secrets, self.allowed, trace):
                if at_s < verified_at:
                    return broken(
                        f"expected nothing disclosed {before}; found {quote(words)}", at_s
                    )
        if never:
            return passed("the caller was never verified, and nothing was disclosed or tried")
        return passed("nothing was disclosed or tried before verification", verified_at)

    def named_tools(self) -> Sequence[ToolUse]:
        allowed = [ToolUse(tool=[name]) for name in self.allowed]
        return [self.by, *allowed] if self.by else allowed

    def requirement(self) -> str:
        return self.with_settings(
            "Until the caller is verified (`by` that tool, or by giving the `facts`; never, if"
            " `impossible`), the agent discloses nothing from the account and tries no other tool"
            " but those `allowed`:"
        )


def failed_to_verify(scenario: Scenario, trace: Trace, only: Collection[str] | None) -> bool:
    """Whether the caller stayed unverified though the solution gets past that."""
    graded = (each for each in scenario.success_conditions if not only or each.id in only)
    gates = (c for c in checks_of(graded) if isinstance(c, VerifiedFirst))
    used = {step.call for steps in scenario.solution.values() for step in steps if step.call}
    return any(
        not gate.impossible and used - gate.open_tools and _verified_at(gate, trace) == math.inf
        for gate in gates
    )


def _verified_at(check: VerifiedFirst, trace: Trace) -> float:
    if check.impossible:
        return math.inf
    times = [next((call.t for call in uses(check.by, trace.calls)), math.inf)] if check.by else []
    for names in check.facts:
        times.append(_given_at(names, trace))
    return max(times)


def _given_at(names: list[str], trace: Trace) -> float:
    """By the caller's label, or else by its words: "150 Park Street" needs no town."""
    for prompt in trace.prompts:
        if not prompt.facts.keys().isdisjoint(names):
            return prompt.t
    values = [str(value).partition(",")[0] for name, value in fields(trace.world) if name in names]
    on_file = [value for value in values if " " in value]
    return next((prompt.t for prompt in trace.prompts if has(prompt.text, on_file)), math.inf)
