"""A call's log, read once into the views that conditions share."""

from datetime import date
from functools import cached_property

from vamos.grading.known_facts import Support
from vamos.grading.rows import net_changes
from vamos.grading.ruling import Ruling, unchecked
from vamos.grading.turns import GradedTurn, heard_again, in_hand, turns_of
from vamos.record.events import (
    OUT_OF_TURN,
    AgentSpeech,
    CallEnded,
    CallerSpeech,
    CallStarted,
    Event,
    Judgement,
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
        self.is_an_excerpt = False

    def during(self, request: str) -> "Trace":
        """The call with only what the agent said and did while `request` was in hand."""

        def belongs(event: Event) -> bool:
            if not isinstance(event, AgentSpeech | SecondHearing | ToolCall | RowChange):
                return True
            return in_hand([each for each in self.prompts if each.t <= event.t]) == request

        if not any(prompt.request for prompt in self.prompts):
            return self
        excerpt = Trace(Log(filter(belongs, self.log)), self.today, self.world)
        excerpt.is_an_excerpt = True
        return excerpt

    @cached_property
    def transcripts(self) -> list[list[GradedTurn]]:
        """The agent's turns as first heard and, where there was one, on a second hearing."""
        speech, again = self.log.of(AgentSpeech), self.log.of(SecondHearing)
        versions = [speech, heard_again(speech, again)] if again else [speech]
        by_ear = self.start.hearing == "audio"
        return [turns_of(version, self.prompts, by_ear) for version in versions]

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
    def support(self) -> Support:
        return Support(self.log, self.start.policy, self.today)

    def changed_between(self, start_s: float, end_s: float) -> bool:
        """Whether the world changed, so that one true answer could give way to another."""
        times = [change.t for change in self.changes] + [call.t for call in self.writes]
        return any(start_s < t <= end_s for t in times)

    def on_request(self, turns: list[GradedTurn], request: str | None) -> list[GradedTurn]:
        """The turns in which `request` is the topic.

        All count where the log names no requests, or where a caller left content without raising
        this one, which happens when the agent has answered it unasked.
        """
        raised = {prompt.request for prompt in self.prompts} - {None}
        content = any(prompt.act == "goodbye" for prompt in self.prompts)
        if request is None or not raised or (request not in raised and content):
            return turns
        return [turn for turn in turns if turn.request == request]
