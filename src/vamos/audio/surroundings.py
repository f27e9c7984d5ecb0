"""What the microphone picks up besides the caller: a function of the seed and the time alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod
from random import Random

import numpy as np

from vamos.audio import noise
from vamos.audio.effect import Effect, EffectKind
from vamos.audio.frames import FRAME, RATE, TICK_S, Samples
from vamos.audio.handset import Handset
from vamos.audio.levels import SPEECH_DBFS, active_level_db, gain, rms_db
from vamos.seeds import Seeds
from vamos.spec.channel import Background, Bursts, Channel, CompetingSpeech

_MAX_MAKE_UP_DB = 30
"""A noise that lies wholly outside the line's band is not raised without end."""

_DRIFT_WAVES = ((0.6, 11), (0.4, 29))  # share of the drift, period in seconds


@dataclass
class Sound:
    """A clip at its place in the call. Places are in samples."""

    start: int
    samples: Samples
    gain: float = 1.0

    @property
    def end(self) -> int:
        return self.start + len(self.samples)

    def add_to(self, block: Samples, block_start: int) -> None:
        first, last = max(self.start, block_start), min(self.end, block_start + len(block))
        if first < last:
            part = self.samples[first - self.start : last - self.start]
            block[first - block_start : last - block_start] += self.gain * part


class Surroundings:
    """Levels are set as they will be after the handset's band limit."""

    def __init__(
        self, channel: Channel, seeds: Seeds, handset: Handset, chatter: Sequence[Samples]
    ) -> None:
        self.effects: list[Effect] = []
        """Includes some that lie ahead."""
        self._handset = handset
        self._tracks: list[_Track | _Loop] = []
        if background := channel.background:
            self._tracks.append(self._loop(background, seeds.random("background")))
        if (bursts := channel.bursts) and bursts.per_minute:
            clips = [clip for sound in bursts.sounds for clip in noise.bursts(sound)]
            clips += noise.recordings(bursts.files)
            self._tracks.append(_Track(self._bursts(bursts, clips, seeds.random("bursts"))))
        if speech := channel.competing_speech:
            lines = noise.recordings(speech.files) or [
                (f"line {number}", clip) for number, clip in enumerate(chatter, 1) if len(clip)
            ]
            if not lines:
                raise ValueError(f"channel '{channel.name}' needs chatter")
            self._tracks.append(_Track(self._talk(speech, lines, seeds.random("chatter"))))

    def add_to(self, block: Samples, start: int) -> None:
        """Blocks are whole frames. One may be asked for again, but not an earlier one."""
        for track in self._tracks:
            track.add_to(block, start)

    def _loop(self, background: Background, rng: Random) -> "_Loop":
        if background.sound:
            clip = noise.background(background.sound)
        else:
            _, clip = rng.choice(noise.recordings(background.files))
        factor = self._gain(clip, rms_db(clip), background.snr_db)
        return _Loop(clip, factor, background.drift_db, rng)

    def _bursts(self, bursts: Bursts, clips: list[noise.Named], rng: Random) -> Iterator[Sound]:
        start_s = 0.0
        while True:
            start_s += rng.expovariate(bursts.per_minute / 60)
            name, clip = rng.choice(clips)
            snr_db = rng.uniform(bursts.min_snr_db, bursts.max_snr_db)
            yield self._place("burst", f"{name}, SNR {snr_db:.1f} dB", clip, start_s, snr_db)

    def _talk(
        self, speech: CompetingSpeech, lines: list[noise.Named], rng: Random
    ) -> Iterator[Sound]:
        start_s = rng.uniform(0, speech.pause_s)
        while True:
            for name, clip in rng.sample(lines, len(lines)):
                yield self._place("competing_speech", name, clip, start_s, speech.snr_db)
                start_s += len(clip) / RATE + speech.pause_s * rng.uniform(0.5, 1.5)

    def _place(
        self, kind: EffectKind, detail: str, clip: Samples, start_s: float, snr_db: float
    ) -> Sound:
        sound = Sound(round(start_s * RATE), clip, self._gain(clip, active_level_db(clip), snr_db))
        self.effects.append(Effect(kind, sound.start / RATE, sound.end / RATE, detail))
        return sound

    def _gain(self, clip: Samples, level_db: float, snr_db: float) -> float:
        make_up_db = min(self._handset.loss_db(clip), _MAX_MAKE_UP_DB)
        return gain(SPEECH_DBFS - snr_db - level_db + make_up_db)


class _Track:
    """An endless series of sounds, of which only the current ones are held."""

    def __init__(self, sounds: Iterator[Sound]) -> None:
        self._sounds = sounds
        self._held = [next(sounds)]

    def add_to(self, block: Samples, start: int) -> None:
        while self._held[-1].start < start + len(block):
            self._held.append(next(self._sounds))
        self._held = [sound for sound in self._held if sound.end > start]
        for sound in self._held:
            sound.add_to(block, start)


class _Loop:
    """A clip played round and round from a random place, at a drifting level."""

    def __init__(self, clip: Samples, factor: float, drift_db: float, rng: Random) -> None:
        self._clip = clip
        self._entry = rng.randrange(len(clip))
        ticks = np.arange(prod(period for _, period in _DRIFT_WAVES) / TICK_S, dtype=np.float32)
        waves = [
            share * np.sin(2 * np.pi * (ticks * TICK_S / period_s + rng.random()))
            for share, period_s in _DRIFT_WAVES
        ]
        drift = 10 ** (drift_db * np.sum(waves, axis=0) / 20)
        self._gains: Samples = drift * gain(-rms_db(drift)) * factor  # one for each tick

    def add_to(self, block: Samples, start: int) -> None:
        gains = _cycle(self._gains, start // FRAME, len(block) // FRAME)
        block += _cycle(self._clip, self._entry + start, len(block)) * gains.repeat(FRAME)


def _cycle(values: Samples, start: int, length: int) -> Samples:
    """A slice of `values` repeated without end."""
    parts = [values[start % len(values) :][:length]]
    while (length := length - len(parts[-1])) > 0:
        parts.append(values[:length])
    return np.concatenate(parts)
