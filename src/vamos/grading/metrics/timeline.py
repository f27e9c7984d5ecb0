"""Who held the floor when: the view of a log that the metrics share."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from vamos.record.events import (
    NO_YIELDING,
    OUT_OF_TURN,
    AgentSpeech,
    AgentVoice,
    CallEnded,
    CallerSpeech,
    CallStarted,
    LineEvent,
    Note,
    TransportDelay,
)
from vamos.record.log import Log
from vamos.spec.scenario import Scenario

# Our metrics and tau-Voice's use the same windows.
YIELD_WITHIN_S = 2.0
DISTRACTED_STOP_S = 1.0
DISTRACTED_REPLY_S = 2.0

_PAUSE_S = 0.6
"""An agent that is quiet for less has paused, not stopped."""
_FAIR_WAIT_S = 3.0
"""An agent that the caller gave less time has not missed its turn."""


class _Starts(Protocol):
    @property
    def t(self) -> float: ...


S = TypeVar("S", bound=_Starts)


def first_start(spans: Iterable[S], since: float, until: float) -> S | None:
    """The first to begin in that time, both ends included."""
    return next((span for span in spans if since <= span.t <= until), None)


@dataclass(frozen=True)
class Stretch:
    """The agent holding the floor, short pauses included."""

    t: float
    end: float


@dataclass(frozen=True)
class Response:
    turn: CallerSpeech
    latency_s: float | None
    """None where the agent never answered."""


class Timeline:
    def __init__(self, log: Log, scenario: Scenario | None = None) -> None:
        self.scenario = scenario
        self.log = log
        self.started, self.ended = log.last(CallStarted), log.last(CallEnded)
        self.sounds = [sound for sound in log.of(CallerSpeech) if sound.end > sound.t]
        self.turns = [turn for turn in log.of(CallerSpeech) if turn.act not in OUT_OF_TURN]
        self.speeches = log.of(AgentSpeech)
        self.voices = log.of(AgentVoice)
        self.end = self.ended.t if self.ended else max((e.t for e in log), default=0)

    @cached_property
    def stretches(self) -> list[Stretch]:
        merged: list[Stretch] = []
        for voice in self.voices:
            if merged and voice.t - merged[-1].end < _PAUSE_S:
                merged[-1] = Stretch(merged[-1].t, max(voice.end, merged[-1].end))
            else:
                merged.append(Stretch(voice.t, voice.end))
        return merged

    @cached_property
    def responses(self) -> list[Response]:
        """One for each turn that left the floor to the agent and was owed an answer."""
        found = []
        for turn, following in zip(self.turns, [*self.turns[1:], None], strict=False):
            if turn.act == "goodbye" or turn.end <= turn.t or self.holding(turn.end):
                continue
            until = following.t if following else self.end
            if reply := self.first_start(turn.end, until):
                found.append(Response(turn, self.reaction_s(turn.end, reply.t)))
            elif until - turn.end - (following.composing_s if following else 0) >= _FAIR_WAIT_S:
                found.append(Response(turn, None))
        return found

    def reaction_s(self, cause: float, effect: float) -> float:
        """The time from a sound of the caller's to its effect, less the transport's buffering."""
        buffered_s = self._delay_s("to_agent", cause) + self._delay_s("from_agent", effect)
        return max(0.0, effect - cause - buffered_s)

    def _delay_s(self, direction: str, moment: float) -> float:
        delays = [delay for delay in self._delays if delay.direction == direction]
        in_force = [delay for delay in delays if delay.t <= moment] or delays[:1]
        return in_force[-1].delay_s if in_force else 0.0

    @cached_property
    def _delays(self) -> list[TransportDelay]:
        return self.log.of(TransportDelay)

    @cached_property
    def shows_yielding(self) -> bool:
        """Whether the transport lets us see the agent stop for a sound."""
        return all(note.kind != NO_YIELDING for note in self.log.of(Note))

    def holding(self, moment: float) -> Stretch | None:
        """The stretch that the agent is in the middle of."""
        return next((s for s in self.stretches if s.t < moment < s.end), None)

    def first_start(self, since: float, until: float) -> Stretch | None:
        return first_start(self.stretches, since, until)

    def turns_between(self, since: float, until: float) -> list[CallerSpeech]:
        return [turn for turn in self.turns if turn.end > since and turn.t < until]

    def words(self, since: float, until: float) -> str:
        """The agent's phrases that overlap that time."""
        return " ".join(s.text for s in self.speeches if s.end > since and s.t < until)

    def finished(self, stretch: Stretch) -> bool:
        """Whether the agent is known to have stopped because it had said all that it meant to."""
        if any(e.kind == "clear" and -0.1 < e.t - stretch.end < 0.3 for e in self.line_events):
            return False
        last = [s for s in self.speeches if s.end > stretch.t and s.t < stretch.end][-1:]
        if self.started and self.started.hearing == "audio":
            return any(speech.text.endswith("?") for speech in last)
        return all(speech.meant is None for speech in last)

    @cached_property
    def line_events(self) -> list[LineEvent]:
        return self.log.of(LineEvent)
