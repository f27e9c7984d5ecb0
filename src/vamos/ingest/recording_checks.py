"""Refuses recordings on which a condition could pass just because the agent is inaudible."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile

from vamos.audio.files import SUFFIXES, read_channels
from vamos.audio.frames import FRAME, RATE, TICK_S, Samples
from vamos.errors import InputError
from vamos.evidence.speech_segments import Stretch, voice_stretches
from vamos.language import cues, normalise
from vamos.spec.limits import LONGEST_CALL_S

UNSUPPORTED = (
    *(".m4a", ".aac", ".mp4", ".mov", ".webm", ".mka", ".mkv", ".wma", ".amr", ".3gp"),
    *(".gsm", ".ulaw", ".alaw", ".g722", ".sln", ".raw", ".pcm", ".spx", ".oga"),
)
ALL_SUFFIXES = (*SUFFIXES, *UNSUPPORTED)
"""A file in a format that we cannot read is reported, and never skipped."""

_WANTED = "the caller and the agent must each have a channel of their own"
_SAME_SOUND, _SAME_LOUDNESS, _MOSTLY = 0.95, 0.7, 0.7
_SHORT_CHUNK = re.compile(r"(?:data|SSND|Data Size|Riff size) *: (\d+) \(should be (\d+)\)")
_STREAMED = 0x7FFF0000
"""A streaming recorder does not know the file's length, and writes at least this value."""


def two_sides(file: Path) -> tuple[Samples, Samples]:
    """The left and right channels, if the file is whole and they differ."""
    if file.suffix.lower() in UNSUPPORTED:
        raise InputError(
            f"{file}: vamos cannot read {file.suffix} files; convert it to WAV, FLAC, Ogg or MP3,"
            " as with `ffmpeg -i FILE call.wav`"
        )
    channels = read_channels(file, LONGEST_CALL_S + 1)
    if len(channels) != 2:
        plural = "s" * (len(channels) > 1)
        raise InputError(f"{file}: it has {len(channels)} channel{plural}; {_WANTED}")
    left, right = channels
    if len(left) > LONGEST_CALL_S * RATE:
        raise InputError(f"{file}: longer than the limit of {LONGEST_CALL_S // 3600} hours")
    if _is_truncated(file, len(left) / RATE):
        raise InputError(f"{file}: the file is cut short, so part of the call is missing")
    if abs(left @ right) > _SAME_SOUND * np.linalg.norm(left) * np.linalg.norm(right):
        raise InputError(f"{file}: both channels have the same audio; {_WANTED}")
    return left, right


def voices_of(file: Path, caller: Samples, agent: Samples) -> tuple[list[Stretch], list[Stretch]]:
    """Returns when each side speaks, and refuses a silent side or mixed channels."""
    voices = voice_stretches(caller, agent), voice_stretches(agent, caller)
    refuse_silence(file, *voices)
    speaking = np.zeros((2, len(agent) // FRAME), bool)
    for side, stretches in enumerate(voices):
        for stretch in stretches:
            speaking[side, round(stretch.t / TICK_S) : round(stretch.end / TICK_S)] = True
    both = speaking.all(axis=0)
    if both.sum() > _MOSTLY * speaking.sum(axis=1).min() and both.sum() * TICK_S > 0.5:
        own, other = _loudness(caller), _loudness(agent)
        frames = np.flatnonzero(both)
        delays = range(-10, 11)  # One channel may lag the other by up to 200 ms.
        alike = (np.corrcoef(own[frames], other.take(frames + d, mode="clip")) for d in delays)
        if any(matrix[0, 1] > _SAME_LOUDNESS for matrix in alike):
            raise InputError(f"{file}: one voice is heard on both channels; {_WANTED}")
    return voices


def refuse_silence(file: Path, caller: Sequence[object], agent: Sequence[object]) -> None:
    if not (caller or agent):
        raise InputError(f"{file}: nobody speaks in it")
    if not (caller and agent):
        silent = "agent" if caller else "caller"
        raise InputError(f"{file}: nobody speaks on the {silent}'s channel; {_WANTED}")


def refuse_swap(
    file: Path, caller: Sequence[str], agent: Sequence[str], *, agent_left: bool
) -> None:
    """Refuses swapped channels, where the agent says "my bill" and the caller "your bill"."""

    def agentness(lines: Sequence[str]) -> int:
        text = normalise(" ".join(lines))
        return len(cues.find("agents_words", text)) - len(cues.find("callers_words", text))

    if agentness(agent) < 0 < agentness(caller):
        side, other = ("left", "right") if agent_left else ("right", "left")
        raise InputError(
            f"{file}: the channels seem to be swapped, since the {side} one speaks like a caller"
            f' ("{agent[0][:60]}"); use --agent-side {other}'
        )


def _is_truncated(file: Path, decoded_s: float) -> bool:
    """libsndfile reads a truncated file without an error, and mentions it only in its log."""
    with file.open("rb") as raw:
        info = soundfile.info(raw)
    sizes = [(int(claimed), int(found)) for claimed, found in _SHORT_CHUNK.findall(info.extra_info)]
    return (
        any(found + 100 < claimed < _STREAMED for claimed, found in sizes)
        or "lacks an end-of-stream" in info.extra_info
        or (info.format == "MP3" and _states_length(file) and decoded_s < info.duration - 0.5)
    )


def _states_length(mp3: Path) -> bool:
    """Without one of these tags, the length of an MP3 file is only an estimate."""
    with mp3.open("rb") as raw:
        return bool(re.search(b"Xing|Info", raw.read(4096)))


def _loudness(audio: Samples) -> Samples:
    loudness: Samples = audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME).std(axis=1)
    return loudness
