"""The caller's own voice on its way to the microphone: muffled now and then, and echoed."""

from dataclasses import replace
from functools import cache

import numpy as np

from vamos.audio.effect import Effect
from vamos.audio.filters import fast_size
from vamos.audio.frames import FRAME, RATE, Samples
from vamos.audio.handset import Handset
from vamos.audio.levels import gain
from vamos.audio.sounds import muffle
from vamos.audio.surroundings import Sound
from vamos.audio.synthesis import times
from vamos.seeds import Seeds
from vamos.spec.channel import Channel, Echo, Muffling

_MAX_MAKE_UP_DB = 6
_FIRST_REFLECTION_S = 0.008


class Speaker:
    """Places are in samples from the start of the call."""

    def __init__(self, channel: Channel, seeds: Seeds, handset: Handset) -> None:
        self.effects: list[Effect] = []
        self._muffling = channel.muffling
        self._room = _Room(channel.echo, seeds) if channel.echo else None
        self._seeds = seeds
        self._handset = handset
        self._said: list[Sound] = []
        self._utterances = 0

    def speak(self, clip: Samples, start: int) -> None:
        # The band limit takes more from a deep voice than from a high one. Giving that back, as a
        # handset's gain control does, lets every persona meet the stated SNR.
        make_up = gain(min(self._handset.loss_db(clip), _MAX_MAKE_UP_DB))
        sound = Sound(start, clip.astype(np.float32), make_up)
        self._utterances += 1
        if self._muffling and len(clip) > 2 * FRAME:
            self._maybe_muffle(sound, self._muffling)
        self._said.append(sound)

    def stop(self, at: int) -> bool:
        """Says whether that cut anything off."""
        if not self._said or self._said[-1].end <= at:
            return False
        last = self._said[-1]
        last.samples = last.samples[: at - last.start]
        if self.effects and self.effects[-1].end_s > at / RATE:
            muffled = self.effects.pop()
            if muffled.start_s < at / RATE:
                self.effects.append(replace(muffled, end_s=at / RATE))
        return True

    def add_to(self, block: Samples, start: int) -> None:
        memory = self._room.memory if self._room else 0
        self._said = [sound for sound in self._said if sound.end > start - memory]
        if not self._said:
            return
        voice = np.zeros(memory + len(block), np.float32)
        for sound in self._said:
            sound.add_to(voice, start - memory)
        block += self._room.echo(voice) if self._room else voice

    def _maybe_muffle(self, sound: Sound, muffling: Muffling) -> None:
        rng = self._seeds.random("muffling", self._utterances)
        if rng.random() >= muffling.probability:
            return
        length = min(round(muffling.duration_s * RATE), len(sound.samples))
        first = rng.randint(0, len(sound.samples) - length)
        part = sound.samples[first : first + length]
        rise = np.minimum(np.arange(length, dtype=np.float32) / (FRAME // 2), 1)
        part += rise * rise[::-1] * (muffle(part, muffling.cutoff_hz) - part)
        start = sound.start + first
        detail = f"above {muffling.cutoff_hz:g} Hz"
        self.effects.append(Effect("muffle", start / RATE, (start + length) / RATE, detail))


class _Room:
    """The direct sound, then reflections as decaying noise. Its energy is 1, so levels hold."""

    def __init__(self, echo: Echo, seeds: Seeds) -> None:
        t = times(echo.decay_s)
        noise = np.random.default_rng(seeds.seed("echo")).standard_normal(len(t))
        response = noise * 1000.0 ** (-t / echo.decay_s) * (t >= _FIRST_REFLECTION_S)
        response *= gain(-echo.direct_db) / np.linalg.norm(response)
        response[0] = 1
        response /= np.linalg.norm(response)
        self.memory = len(response)
        self._spectrum = cache(lambda size: np.fft.rfft(response, size).astype(np.complex64))

    def echo(self, voice: Samples) -> Samples:
        """The first `memory` samples are the past: they echo, but are not returned."""
        size = fast_size(len(voice))
        spectrum = np.fft.rfft(voice, size, norm="ortho") * self._spectrum(size)
        echoed = np.fft.irfft(spectrum, size, norm="ortho")[self.memory : len(voice)]
        return echoed.astype(np.float32, copy=False)
