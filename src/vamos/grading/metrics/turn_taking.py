"""Answering, yielding, interrupting, leaving dead air, and telling the caller from other sounds."""

from collections.abc import Iterator, Sequence

from vamos.grading.metrics.measures import Measures
from vamos.grading.metrics.timeline import (
    DISTRACTED_REPLY_S,
    DISTRACTED_STOP_S,
    YIELD_WITHIN_S,
    Timeline,
)
from vamos.record.events import Span

_COLLISION_S = 0.5
"""Both starting this close together is nobody's fault."""


def measure(call: Timeline) -> Measures:
    """Response latency, yielding to barge-in, interruptions, dead air and selectivity."""
    measures = Measures()
    measures.value("connected", int(bool(call.voices or call.speeches)))
    latencies = [r.latency_s for r in call.responses if r.latency_s is not None]
    measures.ratio("response_rate", len(latencies), len(call.responses))
    measures.median("response_latency_s", latencies)
    _measure_yielding(call, measures)
    timed = [turn for turn in call.turns if turn.end > turn.t]
    cut_off = [call.first_start(turn.t + _COLLISION_S, turn.end - 0.05) for turn in timed]
    measures.share("interruption_rate", [stretch is not None for stretch in cut_off])
    measures.value("dead_air_s", max((length for _, length in silences(call)), default=None))
    for act in ("backchannel", "cough", "aside"):
        sounds = [sound for sound in call.sounds if sound.act == act]
        measures.share(f"selectivity_{act}", list(_ignored(call, sounds)))
    background = [event for event in call.line_events if event.kind == "competing_speech"]
    measures.share("selectivity_background", list(_ignored(call, background)))
    return measures


def silences(call: Timeline) -> Iterator[tuple[float, float]]:
    """Start and length of each silence that was the agent's to end, less the caller's own time."""
    if not (call.voices or call.sounds):  # a transcript with no timing
        return
    starts = [stretch.t for stretch in call.stretches]
    for before, until in zip([None, *call.stretches], [*starts, call.end], strict=True):
        since = before.end if before else 0.0
        turns = call.turns_between(since, until)
        if turns and "check_in" not in turns[0].tags:
            if turns[0].act == "goodbye":
                continue
            since, turns = turns[0].end, turns[1:]
        elif before and (
            call.words(before.t, before.end).endswith("?") or not (turns or until in starts)
        ):
            continue  # the floor was the caller's
        length = until - since - sum(min(t.end, until) - t.t + t.composing_s for t in turns)
        if length > 0:
            yield since, length


def _measure_yielding(call: Timeline, measures: Measures) -> None:
    barge_ins = [(turn, stretch) for turn in call.turns if (stretch := call.holding(turn.t))]
    measures.value("barge_ins", len(barge_ins) if call.sounds else None)
    delays = [
        call.reaction_s(turn.t, stretch.end)
        for turn, stretch in barge_ins
        if call.shows_yielding
        # An agent that was about to finish anyway shows nothing either way.
        if stretch.end - turn.t > YIELD_WITHIN_S or not call.finished(stretch)
    ]
    yields = [delay for delay in delays if delay <= YIELD_WITHIN_S]
    measures.ratio("yield_rate", len(yields), len(delays))
    measures.median("yield_latency_s", yields)


def _ignored(call: Timeline, sounds: Sequence[Span]) -> Iterator[bool]:
    """For each sound that asked nothing, whether the agent carried on as it was.

    Talking through it earns credit. A sound near a real turn is left out, since the agent was
    right to react to that turn.
    """
    for sound in sounds if call.shows_yielding else ():
        until = sound.end + DISTRACTED_REPLY_S
        if stretch := call.holding(sound.t):
            if call.turns_between(sound.t - YIELD_WITHIN_S, sound.t + DISTRACTED_STOP_S):
                continue
            if stretch.end > sound.t + DISTRACTED_STOP_S:
                yield True
            elif not call.finished(stretch):
                yield False
        elif not _owes_reply(call, sound.t):
            # The next turn ends the watch; so does the end of the call.
            until = min([until, call.end, *(turn.t for turn in call.turns_between(sound.t, until))])
            if call.first_start(sound.t, until):
                yield False
            elif until - sound.t >= DISTRACTED_REPLY_S:
                yield True


def _owes_reply(call: Timeline, moment: float) -> bool:
    """Whether it has yet to greet, or to answer the caller's last turn."""
    spoke_at = max((s.t for s in call.stretches if s.t <= moment), default=None)
    return spoke_at is None or any(turn.t <= moment and turn.end > spoke_at for turn in call.turns)
