"""A failed call as blame reads it: where it went wrong, and the clues that can bear on that."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from vamos.grading.metrics.timeline import Timeline
from vamos.record.events import CLEAN_ENDINGS, CallerSpeech, CallStarted, ToolCall
from vamos.record.log import Log
from vamos.record.result import Finding, Grade, Verdict
from vamos.spec.conditions import Check, Condition
from vamos.spec.scenario import Scenario
from vamos.spec.solution import Step

Layer = Literal[
    "recognition", "turn-taking", "reasoning", "tools", "speech output", "caller", "unclear"
]


@dataclass(frozen=True)
class Clue:
    layer: Layer
    at_s: float
    text: str
    explains: bool = True
    """False for trouble that calls often survive, which counts only if replays point its way."""
    of_a_fact: bool = False
    """A wrong value is likelier to have mattered than a wrong word."""


@dataclass(frozen=True)
class Case:
    graded: Grade
    log: Log
    conditions: list[Condition]
    regrade: Callable[[Log], Grade]
    """Grades another version of the log, to see what would have been."""
    scenario: Scenario | None = None
    """None for an imported call."""

    @cached_property
    def call(self) -> Timeline:
        return Timeline(self.log)

    @cached_property
    def started(self) -> CallStarted:
        return self.call.started or CallStarted(t=0)

    @cached_property
    def tool_calls(self) -> list[ToolCall]:
        return [use for use in self.log.of(ToolCall) if use.by == "agent"]

    @cached_property
    def steps(self) -> list[Step]:
        solution = self.scenario.solution if self.scenario else {}
        return [step for steps in solution.values() for step in steps]

    @cached_property
    def failed(self) -> list[Verdict]:
        """The first to go wrong comes first."""
        return sorted((v for v in self.graded.conditions if not v.passed), key=self._settled_at)

    @property
    def ended_badly(self) -> bool:
        return self.graded.ended_by not in CLEAN_ENDINGS

    @cached_property
    def window(self) -> tuple[float, float]:
        """From the start of the request that first went wrong, to when that was beyond repair."""
        until = self._settled_at(self.failed[0]) if self.failed else self.call.end
        before = [turn for turn in self.call.turns if turn.request and turn.t <= until]
        request = self.failed[0].request if self.failed else None
        if all(turn.request != request for turn in before):
            request = before[-1].request if before else None
        own = [turn for turn in before if turn.request == request]
        return (own[0].t if own and own[0] is not before[0] else 0), until

    def within(self, moment: float) -> bool:
        return self.window[0] <= moment <= self.window[1]

    @property
    def turns(self) -> list[CallerSpeech]:
        """The caller's, within the window."""
        return [turn for turn in self.call.turns if self.within(turn.t)]

    @property
    def broke_a_rule(self) -> bool:
        """Whether the first failure is something that the agent did, rather than left undone."""
        return bool(self.failed) and self._is_a_deed(self.failed[0])

    def findings(self, *names: str) -> list[Finding]:
        return [finding for finding in self.graded.findings if finding.name in names]

    def checks(self, verdict: Verdict) -> list[Check]:
        return [check for c in self.conditions if c.id == verdict.id for check in c.required()]

    def mended_by(self, other: Log) -> list[str]:
        """The failed conditions that would hold if the call had gone as `other`."""
        holding = {verdict.id for verdict in self.regrade(other).conditions if verdict.passed}
        return [verdict.id for verdict in self.failed if verdict.id in holding]

    def _is_a_deed(self, verdict: Verdict) -> bool:
        return verdict.miss == "wrong" or any(c.is_prohibition for c in self.checks(verdict))

    def _settled_at(self, verdict: Verdict) -> float:
        if verdict.at_s is not None and self._is_a_deed(verdict):
            return verdict.at_s + 0.1  # verdicts and events are rounded separately
        turns = self.call.turns
        last = max((i for i, t in enumerate(turns) if t.request == verdict.request), default=None)
        if verdict.request is None or last is None or last + 1 == len(turns):
            return self.call.end
        return self.call.end if turns[last + 1].act == "goodbye" else turns[last + 1].t - 0.01
