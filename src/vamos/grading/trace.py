"""A call's log, read once into the views that conditions share."""

from datetime import date
from functools import cached_property

from vamos.grading.audio_evidence import corrected
from vamos.grading.inquiry import Inquiry
from vamos.grading.rows import net_changes
from vamos.grading.ruling import Ruling, unchecked
from vamos.grading.support import Records, Support
from vamos.grading.turns import GradedTurn, heard_again, in_hand, turns_of
from vamos.grading.writes import Write, writes_of
from vamos.language import RuleReader, ask
from vamos.record.events import (
    OUT_OF_TURN,
    AgentSpeech,
    CallEnded,
    CallerSpeech,
    CallStarted,
    Judgement,
    Reading,
    RowChange,
    SecondHearing,
    ToolCall,
)
from vamos.record.log import Log
from vamos.spec.scenario import Rows, Scenario


class Trace:
    def __init__(self, log: Log, today: date | None = None, world: Rows | None = None) -> None:
        self.log = log
        self.start = log.last(CallStarted) or CallStarted(t=0)
        self.end = log.last(CallEnded)
        self.today: date = today or self.start.today or Scenario.model_fields["today"].default
        self.world = world or {}
        self.prompts = [each for each in log.of(CallerSpeech) if each.act not in OUT_OF_TURN]
        """The caller's turns."""
        self.calls = [call for call in log.of(ToolCall) if call.by == "agent"]
        self.changes = log.of(RowChange)
        self.inquiry = Inquiry(log)
        self.goals: dict[str, str] = {}
        """What the caller wanted, by request. Only a scenario knows."""

    @classmethod
    def of(cls, scenario: Scenario, log: Log) -> "Trace":
        trace = cls(log, scenario.today, scenario.world)
        trace.goals = {request.id: request.goal for request in scenario.caller.requests}
        return trace

    @cached_property
    def transcripts(self) -> list[list[GradedTurn]]:
        """The agent's turns as first heard and, where there was one, on a second hearing."""
        speech, again = self.log.of(AgentSpeech), self.log.of(SecondHearing)
        versions = [speech, heard_again(speech, again)] if again else [speech]
        by_ear = self.start.hearing == "audio"
        return [
            turns_of(corrected(version, self.log), self.prompts, by_ear) for version in versions
        ]

    @cached_property
    def is_foreign(self) -> bool:
        """Whether much of the agent's speech is not English, and no verifier has read it."""
        if any(each.reader == "verifier" for each in self.log.of(Reading)):
            return False
        turns = self.transcripts[-1]
        found = RuleReader().answer(ask.foreign(turn.passage() for turn in turns)).findings
        foreign = sum(len(turns[finding.passage].text) for finding in found)
        return 3 * foreign > sum(len(turn.text) for turn in turns)

    @cached_property
    def judgements(self) -> dict[tuple[str, str], Judgement]:
        """The latest for each condition and source."""
        return {(e.condition, e.source): e for e in self.log if isinstance(e, Judgement)}

    def judgement(self, condition_id: str, source: str) -> Ruling:
        judgement = self.judgements.get((condition_id, source))
        if judgement is None:
            return unchecked(f"the {source} gave no verdict")
        if judgement.passed is None:
            return unchecked(judgement.reason)
        return Ruling(judgement.passed, judgement.reason)

    @cached_property
    def net_changes(self) -> list[RowChange]:
        return net_changes(self.changes)

    @cached_property
    def writes(self) -> list[ToolCall]:
        """Successful uses of tools that can write: of any tool, if the log does not say which."""
        unknown = not self.start.tools and not self.start.writes
        return [c for c in self.calls if not c.error and (unknown or c.name in self.start.writes)]

    @cached_property
    def attempts(self) -> list[Write]:
        """Every try at a change, whether by a tool or straight in the rows."""
        return writes_of(self.start, self.calls, self.changes)

    @cached_property
    def records(self) -> Records:
        """What the agent could have read: its tools' results or, where none is seen, the rows."""
        if calls := self.log.of(ToolCall):
            return [(call.t, call.result) for call in calls]
        rows = [(-1.0, {table: rows}) for table, rows in self.world.items()]
        return [*rows, *((change.t, change.after) for change in self.changes)]

    @cached_property
    def support(self) -> Support:
        return Support(self.log, self.start.policy, self.today, self.records)

    def changed_between(self, start_s: float, end_s: float) -> bool:
        """Whether the world changed, so that one true answer could give way to another."""
        times = [change.t for change in self.changes] + [call.t for call in self.writes]
        return any(start_s < t <= end_s for t in times)

    def is_during(self, request: str | None, t: float) -> bool:
        """Whether the request was in hand at that time, or the log cannot tell."""
        so_far = [prompt for prompt in self.prompts if prompt.t <= t]
        return self._spans_the_call(request) or request in in_hand(so_far)

    def on_request(self, turns: list[GradedTurn], request: str | None) -> list[GradedTurn]:
        """The turns in which `request` is the topic."""
        if self._spans_the_call(request):
            return turns
        first = next((p for p in self.prompts if request in p.requests), None)
        # A request that is first named by a yes was raised before the turn that the yes answers.
        led_up = first if first and first.act == "yes" and first.request == request else None
        return [
            turn
            for turn in turns
            if request in turn.requests or (led_up and self.reply_to(turn) is led_up)
        ]

    def said_before(self, at: int) -> str:
        """The agent's last turn before the caller's line with this index."""
        return next((turn.text for turn in reversed(self.transcripts[-1]) if turn.index <= at), "")

    def reply_to(self, turn: GradedTurn) -> CallerSpeech | None:
        return self.prompts[turn.index] if turn.index < len(self.prompts) else None

    @cached_property
    def raised(self) -> set[str]:
        return {request for prompt in self.prompts for request in prompt.requests}

    def _spans_the_call(self, request: str | None) -> bool:
        """So it is where the log names no requests, or where the caller left content without
        raising this one, which happens when the agent has answered it unasked.
        """
        if request is None or not self.raised:
            return True
        content = any(prompt.does("goodbye") for prompt in self.prompts)
        return request not in self.raised and content
