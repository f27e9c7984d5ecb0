"""What a plug-in needs to add a metric, in the entry-point group `vamos.metrics`.

A metric is a function that takes a call's `Timeline` and returns a number, or None if there was
nothing to measure. The event classes are for `call.log.of(...)`.
"""

from vamos.grading.metrics.timeline import Timeline
from vamos.record.events import AgentSpeech, CallerSpeech, ModelCall, RowChange, ToolCall

__all__ = ["AgentSpeech", "CallerSpeech", "ModelCall", "RowChange", "Timeline", "ToolCall"]
