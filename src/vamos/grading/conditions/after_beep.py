"""`after_beep`: the message on a voicemail follows the beep, and holds what it must."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator

from vamos.grading.graded_call import GradedCall
from vamos.grading.inquiry import resting_on
from vamos.grading.metrics.timeline import Timeline
from vamos.grading.ruling import Ruling, broken, failed, passed, quote
from vamos.grading.trace import Trace
from vamos.record.events import AgentSpeech, SecondHearing
from vamos.record.log import Log
from vamos.spec.base import as_json, listed
from vamos.spec.conditions import NamedCheck, ValueCheck

_EARLY_S = 0.1
"""So little of a message may overlap the beep."""
_STOPPING_S = 0.5
"""The time that an agent may take to fall silent once the beep has ended."""


def _checks(value: Any) -> Any:
    return [] if as_json(value) is True else listed(value)


class AfterBeep(ValueCheck):
    """The agent left a message that began after the beep. Any checks see only that message."""

    root: Annotated[list[NamedCheck], BeforeValidator(_checks)]

    usual_category = "status"

    def model_dump(self, **options: Any) -> Any:
        """An empty list would be read back as no check at all."""
        return super().model_dump(**options) or True

    def grade(self, call: GradedCall) -> Ruling:
        trace, timeline = call.trace, Timeline(call.log)
        beep = next((each for each in trace.prompts if "beep" in each.tags), None)
        if beep is None:
            return failed("expected a message after the beep; the call ended before any beep")
        start = beep.end + _STOPPING_S
        stretch = timeline.holding(beep.end - _EARLY_S)
        began_again = any(
            e.kind == "clear" and beep.t <= e.t <= start for e in timeline.line_events
        )
        if stretch and stretch.end > start and not began_again:
            words = quote(timeline.words(stretch.t, beep.end))
            early = f"it began {words} {beep.end - stretch.t:.1f} s too soon"
            return broken(f"expected a message after the beep; {early}", stretch.t)
        recorded = Log(
            event
            for event in call.log
            if not isinstance(event, AgentSpeech | SecondHearing) or event.end > start
        )
        first = next((each for each in recorded.of(AgentSpeech) if each.text), None)
        if first is None:
            return failed("expected a message after the beep; there was none", miss="never")
        message = replace(call, trace=Trace(recorded, trace.today, trace.world))
        rulings = [message.grade(part) for part in self.root]
        if faults := [ruling for ruling in rulings if not ruling.passed]:
            fault = min(faults, key=lambda each: (each.unsure, each.unchecked))
            return (
                fault
                if fault.unchecked
                else replace(fault, reason=f"after the beep, {fault.reason}")
            )
        whole = passed("the message followed the beep", first.t)
        if not rulings:
            return whole
        reasons = "; ".join(each.reason for each in (whole, *rulings))
        return resting_on(replace(whole, reason=reasons), rulings)

    def parts(self) -> Sequence[NamedCheck]:
        return self.root
