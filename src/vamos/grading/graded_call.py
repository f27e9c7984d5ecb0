"""What the rule of a condition is given: the call's record, and the condition being graded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from vamos.grading.audio_evidence import with_audio_evidence
from vamos.grading.metrics import Measures
from vamos.grading.ruling import Ruling, failed, unchecked
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.plugins import CONDITIONS
from vamos.record.events import CLEAN_ENDINGS, ToolCall
from vamos.record.log import Log
from vamos.spec.conditions import Check, Condition, NamedCheck
from vamos.spec.statements import Statement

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
            if named.check.parts():
                return self._apply(named.check)
            ruling = self.trace.inquiry.decide(lambda: self._of_leaf(named.check))
            if words_only and "writes" in named.check.needs and ruling.at_s is not None:
                return replace(ruling, reason=f"{ruling.reason}; {_NO_TOOL_CALLS}", unsure=True)
            return with_audio_evidence(ruling, named.check, self.log)
        except Exception as error:
            if named.kind in CONDITIONS.builtin:
                return unchecked(f"the grader broke on it ({error!r})")
            return unchecked(str(CONDITIONS.broken(named.kind, repr(error))))

    def _apply(self, check: Check) -> Ruling:
        ruling = check.grade(self)
        if not isinstance(ruling, Ruling):
            raise TypeError(f"`grade` returned {ruling!r}, not a Ruling")
        return ruling

    def _of_leaf(self, check: Check) -> Ruling:
        """Finding nothing shows nothing, where there was nothing that could be read."""
        ruling, trace = self._apply(check), self.trace
        if ruling.unchecked or ruling.passed != check.is_prohibition:
            return ruling
        turns = [turn for transcript in trace.transcripts for turn in transcript]
        ended_badly = trace.end is not None and trace.end.by not in CLEAN_ENDINGS
        acted = not check.reads_speech and bool(trace.calls or trace.changes)
        if check.is_prohibition and not (turns or acted or ended_badly):
            return failed("the agent said nothing, so there was nothing to check", miss="never")
        if check.reads_speech and not _is_literal(check) and trace.is_foreign:
            return unchecked("the agent did not speak English, which only a verifier can grade")
        return ruling

    def judgement(self, source: str) -> Ruling:
        """The verdict on this condition that the `verifier` or the `world` left in the log."""
        return self.trace.judgement(self.condition.id, source)


def _is_literal(check: Check) -> bool:
    """An author's own words are found in any language."""
    return isinstance(check, Statement) and bool(check.mentions or check.matches or check.phrases)
