"""Pairs the text that an agent gave with the part of the call in which it was played."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from vamos.record.events import (
    OUT_OF_TURN,
    AgentSpeech,
    AgentVoice,
    CallEnded,
    CallerSpeech,
    CallStarted,
    LineEvent,
    Note,
)
from vamos.record.log import Log

_NOT_SPOKEN = re.compile(r"<(think\w*)>.*?</\1>|<[^<>@]*>|[*#`]", re.DOTALL)
_YIELDS_WITHIN_S = 2.0


@dataclass(frozen=True)
class Utterance:
    t: float
    end: float
    text: str
    interrupted: bool = False
    transcripts: tuple[AgentSpeech, ...] | None = None
    """What was recognised in that time, or None if the call was not heard through STT."""


def utterances(log: Log) -> list[Utterance]:
    started = log.last(CallStarted)
    if not started or not started.audio:
        return []
    if started.hearing == "audio":
        found = _reported(log)
    else:
        found = [
            Utterance(each.t, each.end, each.text or each.meant or "", each.meant is not None)
            for each in log.of(AgentSpeech)
        ]
    return [replace(each, text=_NOT_SPOKEN.sub(" ", each.text).strip()) for each in found]


def _reported(log: Log) -> list[Utterance]:
    """A report may come before its audio or after, so it goes to the likelier of two turns."""
    reports = [note for note in log.of(Note) if note.kind == "agent_transcript"]
    turns = _turns(log) if reports else []
    if not turns:
        return [Utterance(note.t, note.t, note.text, transcripts=()) for note in reports]
    for note in reports:
        after = bisect_right([turn.t for turn in turns], note.t)
        nearby = range(max(0, after - 1), min(after + 1, len(turns)))
        at = max((_fit(note, turns[index]), index) for index in nearby)[1]
        turns[at] = replace(turns[at], text=f"{turns[at].text} {note.text}")
    return [turn for turn in turns if turn.text]


def _fit(note: Note, turn: Utterance) -> float:
    """A point for each hundredth of likeness, less two for each second between them."""
    heard = " ".join(each.text for each in turn.transcripts or ())
    likeness = fuzz.partial_ratio(note.text.lower(), heard.lower())
    return max(likeness, 60) - 2 * max(turn.t - note.t, note.t - turn.end, 0)


def _turns(log: Log) -> list[Utterance]:
    """All the agent's sound between two turns of the caller's, as yet without text."""
    sounds, ended = log.of(CallerSpeech), log.last(CallEnded)
    starts = [sound.t for sound in sounds if sound.act not in OUT_OF_TURN]
    clears = [event.t for event in log.of(LineEvent) if event.kind == "clear"]
    voices: dict[int, list[AgentVoice]] = {}
    for voice in log.of(AgentVoice):
        voices.setdefault(bisect_right(starts, voice.t), []).append(voice)
    turns = []
    for own in voices.values():
        t, end = own[0].t, own[-1].end
        interrupted = (
            any(sound.t < end + 0.5 and t < sound.end for sound in sounds)
            or any(t < clear < end + _YIELDS_WITHIN_S for clear in clears)
            or bool(ended and ended.t - end < 0.1)
        )
        heard = tuple(each for each in log.of(AgentSpeech) if each.end > t and each.t < end)
        turns.append(Utterance(t, end, "", interrupted, heard))
    return turns
