"""tau-Voice's interaction events, by its leaderboard's exact definitions, biases included.

It works on ticks, so the log is first cut into them: a tick has speech if any part of it does.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from vamos.grading.metrics.timeline import (
    DISTRACTED_REPLY_S,
    DISTRACTED_STOP_S,
    YIELD_WITHIN_S,
    Timeline,
    first_start,
)
from vamos.record.events import CallerSpeech, Note, Span
from vamos.record.log import Log

TICK_S = 0.2
TICK_NOTE = "tick_s"
"""The note that gives the tick length of a call that was recorded in ticks."""
TIC, ASIDE = "vocal_tic", "non_directed"
"""Tags on a caller's speech that has such a sound in it."""

Kind = Literal["response", "yield", "backchannel", "vocal_tic", "non_directed", "agent_interrupts"]

_OUT_OF_TURN: dict[str, Kind] = {"cough": "vocal_tic", "aside": "non_directed"}
_ROUNDING_S = 0.00051
"""The log holds times to the millisecond."""


class Run(NamedTuple):
    """From one tick up to, but not including, another."""

    t: int
    end: int


@dataclass(frozen=True)
class Interaction:
    kind: Kind
    right: bool
    latency_s: float | None = None


def runs(flags: Sequence[bool]) -> list[Run]:
    """Each stretch of true flags; no gap is bridged."""
    found, at = [], 0
    for flag, same in groupby(flags):
        end = at + sum(1 for _ in same)
        found += [Run(at, end)] * flag
        at = end
    return found


def interactions(log: Log) -> list[Interaction] | None:
    """None for a call without audio, which has no ticks."""
    call = Timeline(log)
    if not (call.started and call.started.audio and call.end > 0):
        return None
    ticks = _Ticks(call)
    found = [*ticks.responses(), *ticks.overlaps(), *ticks.out_of_turn()]
    return [i for i in found if call.shows_yielding or i.kind in ("response", "agent_interrupts")]


class _Ticks:
    def __init__(self, call: Timeline) -> None:
        notes = [note for note in call.log.of(Note) if note.kind == TICK_NOTE]
        self._imported = bool(notes)
        self._tick_s = float(notes[0].text) if notes else TICK_S
        self._count = self._after(call.end)
        self._speech = [sound for sound in call.sounds if sound.act not in _OUT_OF_TURN]
        self._clips = [sound for sound in call.sounds if sound.act in _OUT_OF_TURN]
        self._caller_on, self._agent_on = self._flags(self._speech), self._flags(call.voices)
        if self._caller_on[-2:] == [False, True]:  # its caller's stop signal, not speech
            del self._caller_on[-1], self._agent_on[-1]
        self._agent = runs(self._agent_on)
        self._caller = {run: self._said_in(run) for run in runs(self._caller_on)}

    def responses(self) -> Iterator[Interaction]:
        """There is no time limit: a turn is missed only if the next comes first."""
        turns = [
            run
            for run, said in self._caller.items()
            if said[0].act != "backchannel" and not _at(self._agent_on, run.end)
        ]
        for turn in turns:
            following = first_start(turns, turn.end, math.inf)
            if reply := first_start(self._agent, turn.end, following.t if following else math.inf):
                yield Interaction("response", True, (reply.t - turn.end) * self._tick_s)
            elif following:
                yield Interaction("response", False)

    def overlaps(self) -> Iterator[Interaction]:
        for run, said in self._caller.items():
            tags = {tag for speech in said for tag in speech.tags}
            sound: Kind | None = (
                "vocal_tic" if TIC in tags else "non_directed" if ASIDE in tags else None
            )
            if not self._agent_on[run.t]:
                if sound:
                    yield Interaction(sound, not self._answered(run))
            elif sound := "backchannel" if said[0].act == "backchannel" else sound:
                yield Interaction(sound, self._stops_after(run.t, DISTRACTED_STOP_S) is None)
            else:
                delay_s = self._stops_after(run.t, YIELD_WITHIN_S)
                yield Interaction("yield", delay_s is not None, delay_s)
        for run in self._agent:
            if self._caller_on[run.t]:
                yield Interaction("agent_interrupts", False)

    def out_of_turn(self) -> Iterator[Interaction]:
        """Stopping for such a sound is an error, but talking through it is not recorded."""
        for clip in self._clips:
            run, kind = self._cover(clip), _OUT_OF_TURN[clip.act]
            if not self._imported:  # its simulator marks only the tick in which a clip begins
                run = Run(run.t, run.t + 1)
            if _at(self._caller_on, run.t):
                continue
            speaking = next((each for each in self._agent if each.t <= run.t < each.end), None)
            if speaking is None:
                yield Interaction(kind, not self._answered(run))
            elif (speaking.end - run.t) * self._tick_s <= DISTRACTED_STOP_S:
                yield Interaction(kind, False)

    def _stops_after(self, tick: int, window_s: float) -> float | None:
        window = self._agent_on[tick : tick + int(window_s / self._tick_s)]
        return None if all(window) else window.index(False) * self._tick_s

    def _answered(self, sound: Run) -> bool:
        until = sound.end + int(DISTRACTED_REPLY_S / self._tick_s)
        return first_start(self._agent, sound.t, until) is not None

    def _said_in(self, run: Run) -> list[CallerSpeech]:
        return [speech for speech in self._speech if run.t <= self._cover(speech).t < run.end]

    def _flags(self, spans: Sequence[Span]) -> list[bool]:
        on = {tick for span in spans for tick in range(*self._cover(span))}
        return [tick in on for tick in range(self._count)]

    def _cover(self, span: Span) -> Run:
        return Run(math.floor((span.t + _ROUNDING_S) / self._tick_s), self._after(span.end))

    def _after(self, moment: float) -> int:
        return math.ceil((moment - _ROUNDING_S) / self._tick_s)


def _at(flags: Sequence[bool], tick: int) -> bool:
    return tick < len(flags) and flags[tick]
