"""What the rule of a condition is given: the call's record, and the condition being graded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from vamos.grading.metrics import Measures
from vamos.grading.ruling import Ruling, unchecked
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.plugins import CONDITIONS
from vamos.record.events import ToolCall
from vamos.record.log import Log
from vamos.spec.conditions import Check, Condition, NamedCheck

_NO_TOOL_CALLS = "the transcript's format does not record tool calls"


@dataclass(frozen=True)
class GradedCall:
    trace: Trace
    condition: Condition
    checks: Sequence[Check]
    """The checks of all the call's conditions, including any that this run leaves out."""
    measures: Measures

    @property
    def log(self) -> Log:
        return self.trace.log

    @property
    def agent_turns(self) -> list[GradedTurn]:
        """What the agent said. If the condition has a `request`, only its turns on that request."""
        return self.trace.on_request(self.trace.transcripts[0], self.condition.request)

    @property
    def tool_calls(self) -> list[ToolCall]:
        return self.trace.calls

    def grade(self, named: NamedCheck) -> Ruling:
        """Applies a check's rule. A rule that breaks must not cost a run its other verdicts."""
        words_only = self.trace.start.words_only
        if words_only and "tool_calls" in named.check.needs:
            return unchecked(_NO_TOOL_CALLS)
        try:
            ruling = named.check.grade(self)
            if not isinstance(ruling, Ruling):
                raise TypeError(f"`grade` returned {ruling!r}, not a Ruling")
        except Exception as error:
            if named.kind in CONDITIONS.builtin:
                return unchecked(f"the grader broke on it ({error!r})")
            return unchecked(str(CONDITIONS.broken(named.kind, repr(error))))
        if words_only and "writes" in named.check.needs and not ruling.passed:
            return replace(ruling, reason=f"{ruling.reason} ({_NO_TOOL_CALLS})", unsure=True)
        return ruling

    def judgement(self, source: str) -> Ruling:
        """The verdict on this condition that the `verifier` or the `world` left in the log."""
        return self.trace.judgement(self.condition.id, source)
