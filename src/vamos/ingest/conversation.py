"""A transcript's messages as the events of a call."""

from collections.abc import Sequence

from vamos.ingest.acts import act_of
from vamos.record.events import AgentSpeech, AgentVoice, CallerSpeech, Event
from vamos.spec.messages import Message, tool_calls_in

_STEP_S = 0.01
"""This gap keeps messages in order when a platform's timestamps are too coarse."""
_LONGEST_S = 24 * 3600


def has_timestamps(messages: Sequence[Message]) -> bool:
    """Whether every turn has a timestamp, and the timestamps advance."""
    if any(message.start_s is None for message in _turns(messages)):
        return False
    starts = _starts(messages)
    return bool(starts) and 0 < max(starts) - min(starts) < _LONGEST_S


def events_in(messages: Sequence[Message]) -> list[Event]:
    """Without timestamps, an event has no duration, and its time is its message's number."""
    timed = has_timestamps(messages)
    times = _seconds(messages) if timed else list(map(float, range(1, len(messages) + 1)))
    # Timing is measured only if every turn has an end, or speech would count as silence.
    whole = timed and all(0 < _length(message) < _LONGEST_S for message in _turns(messages))
    events: list[Event] = list(tool_calls_in(messages, times))
    for t, message in zip(times, messages, strict=True):
        text, end = message.content, t + _length(message) * whole
        if text and message.role == "assistant":
            events.append(AgentSpeech(t=t, end=end, text=text))
            events += [AgentVoice(t=t, end=end)] * whole
        elif text and message.role == "user":
            events.append(CallerSpeech(t=t, end=end, text=text, meant=text, act=act_of(text)))
    return sorted(events, key=lambda event: event.t)


def _turns(messages: Sequence[Message]) -> list[Message]:
    """Leaves out key presses, to which platforms give no timestamp."""
    spoken = [each for each in messages if each.role in ("user", "assistant")]
    return [each for each in spoken if each.content and not _is_key(each)]


def _is_key(message: Message) -> bool:
    return message.start_s is None and len(message.content) == 1


def _starts(messages: Sequence[Message]) -> list[float]:
    return [message.start_s for message in messages if message.start_s is not None]


def _length(message: Message) -> float:
    return (
        0 if message.start_s is None or message.end_s is None else message.end_s - message.start_s
    )


def _seconds(messages: Sequence[Message]) -> list[float]:
    """A message with no time, such as a tool call, follows the end of the one before it."""
    origin = min(_starts(messages))
    origin = origin if origin > 600 else 0  # a time of day or a date, not an offset in the call
    times: list[float] = []
    last = ended = 0.0
    for index, message in enumerate(messages):
        if message.start_s is None:
            following = next(iter(_starts(messages[index:])), float("inf")) - origin
            start = min(ended, following - 5 * _STEP_S)
        else:
            start = message.start_s - origin
        last = max(start, last + _STEP_S)
        ended = last + max(0, min(_length(message), _LONGEST_S))
        times.append(last)
    return times
