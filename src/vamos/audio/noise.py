"""The noises of a channel, generated or read from users' files, once in each process."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import numpy as np

from vamos.audio import files
from vamos.audio.frames import FRAME, RATE, Samples, silence
from vamos.audio.levels import is_audible, normalize, trim_silence
from vamos.audio.synthesis import (
    Curve,
    envelope,
    generator,
    resonant_noise,
    shaped_noise,
    times,
    tones,
    voice,
)
from vamos.errors import InputError
from vamos.spec.channel import BackgroundSound, BurstSound, Channel

MAX_FILE_S = 600
"""Only so much of a user's recording is used."""

_LOOP = 1024 * FRAME  # 20.48 s
_VARIANTS = 3

Named = tuple[str, Samples]


def check_files(channel: Channel) -> None:
    """Raises InputError, before any call is placed, if a recording that it names is unusable."""
    for effect in (channel.background, channel.bursts, channel.competing_speech):
        if effect:
            recordings(effect.files)


def recordings(paths: Iterable[Path]) -> list[Named]:
    return [named for path in paths for named in _recordings(path, _changed_ns(path))]


def _changed_ns(path: Path) -> int:
    return path.stat().st_mtime_ns if path.exists() else 0


@lru_cache(maxsize=256)
def _recordings(path: Path, changed_ns: int) -> list[Named]:
    found = []
    for file in files.audio_files(path):
        clip = trim_silence(normalize(files.read(file, MAX_FILE_S)))
        if len(clip) < FRAME or not is_audible(clip):
            raise InputError(f"{file}: the audio file is silent, or shorter than 20 ms")
        found.append((file.name, clip))
    return found


@cache
def background(sound: BackgroundSound) -> Samples:
    """A seamless loop. Calls differ by where they enter it and by how its level drifts."""
    return _BACKGROUNDS[sound](generator(Random(sound)))


@cache
def bursts(sound: BurstSound) -> list[Named]:
    rng = Random(sound)
    return [(sound, _BURSTS[sound](rng)) for _ in range(_VARIANTS)]


def _between(low_hz: float, high_hz: float, slope: float) -> Callable[[Curve], Curve]:
    """A spectrum that rises to `low_hz` and falls, by 6 x `slope` dB an octave, from `high_hz`."""
    return lambda hz: hz**2 / (hz**2 + low_hz**2) / (1 + (hz / high_hz) ** 2) ** (slope / 2)


def _swell(noise: np.random.Generator, rate_hz: float, depth_db: float) -> Samples:
    """A gain over one loop that wanders about `rate_hz` times a second."""
    knots = noise.uniform(-depth_db, depth_db, round(rate_hz * _LOOP / RATE))
    closed = 10 ** (np.append(knots, knots[0]) / 20)
    places = np.linspace(0, _LOOP, len(closed))
    return np.asarray(np.interp(np.arange(_LOOP), places, closed), np.float32)


def _murmur(noise: np.random.Generator) -> Samples:
    """A distant crowd: the bands of speech, each swelling at the pace of syllables."""
    bands = ((120, 400, 1.0), (450, 900, 0.9), (1200, 2200, 0.35))
    murmur = np.zeros(_LOOP, np.float32)
    for low_hz, high_hz, weight in bands:
        band = shaped_noise(noise, _LOOP, _between(low_hz, high_hz, 3))
        murmur += weight * band * _swell(noise, 7, 5)
    return murmur


def _traffic(noise: np.random.Generator) -> Samples:
    """A steady rumble, and the tyres of passing cars."""
    rumble = shaped_noise(noise, _LOOP, _between(40, 150, 1))
    tyres = shaped_noise(noise, _LOOP, _between(500, 1200, 2))
    return rumble + 0.6 * tyres * _swell(noise, 0.5, 6)


def _engine(noise: np.random.Generator) -> Samples:
    """Inside a car: road roar, and the harmonics of four cylinders at 2,250 rpm."""
    road = shaped_noise(noise, _LOOP, _between(30, 200, 1.3))
    cycle = sum(tones(0.04, [75 * harmonic]) / harmonic for harmonic in range(1, 9))
    hum = np.tile(cycle, _LOOP // (2 * FRAME))
    return np.asarray(road + 0.4 * hum * _swell(noise, 1, 2))


_BACKGROUNDS: dict[BackgroundSound, Callable[[np.random.Generator], Samples]] = {
    "murmur": _murmur,
    "traffic": _traffic,
    "engine": _engine,
    "pink": lambda noise: shaped_noise(noise, _LOOP, _between(20, 20, 0.5)),
    "white": lambda noise: noise.standard_normal(_LOOP, np.float32),
}


def _horn(rng: Random) -> Samples:
    seconds, low_hz = rng.uniform(0.4, 1.1), rng.uniform(340, 430)
    reeds = [voice(seconds, hz, hz, (hz, 2400)) for hz in (low_hz, 1.25 * low_hz)]
    return (reeds[0] + reeds[1]) * envelope(seconds, 0.02, np.inf)


def _siren(rng: Random) -> Samples:
    t = times(rng.uniform(2, 3))
    phase = 2 * np.pi * np.cumsum(1000 + 350 * np.sin(2 * np.pi * rng.uniform(0.5, 2.5) * t)) / RATE
    return np.asarray((np.sin(phase) + 0.3 * np.sin(3 * phase)) * np.hanning(len(t)), np.float32)


def _door(rng: Random) -> Samples:
    noise = generator(rng)
    thud = resonant_noise(noise, 0.4, (rng.uniform(100, 180), 450), 150)
    latch = resonant_noise(noise, 0.4, (rng.uniform(1500, 2500),), 900)
    return np.asarray(thud * envelope(0.4, 0.004, 0.09) + 0.5 * latch * envelope(0.4, 0.001, 0.02))


def _dishes(rng: Random) -> Samples:
    clatter = silence(0.9)
    for _ in range(rng.randint(3, 6)):
        hz, at = rng.uniform(1300, 2600), rng.randrange(RATE // 2)
        clink = tones(0.4, (hz, 1.47 * hz, 2.09 * hz)) * envelope(0.4, 0.001, 0.06)
        clatter[at : at + len(clink)] += rng.uniform(0.4, 1) * clink
    return trim_silence(clatter)


def _bark(rng: Random) -> Samples:
    hz = rng.uniform(350, 600)
    breath = resonant_noise(generator(rng), 0.3, (800, 1700), 400)
    woof = (voice(0.3, hz, 0.5 * hz, (800, 1700)) + 0.5 * breath) * envelope(0.3, 0.03, 0.05)
    return np.tile(woof, rng.randint(2, 4))


def _ring(rng: Random) -> Samples:
    hz = rng.uniform(900, 1400)
    notes = [tones(0.04, [note]) * envelope(0.04, 0.002, np.inf) for note in (hz, 1.26 * hz)]
    trill = np.tile(np.concatenate(notes), 6)
    return np.concatenate([trill, silence(0.2), trill])


_BURSTS: dict[BurstSound, Callable[[Random], Samples]] = {
    "horn": _horn,
    "siren": _siren,
    "door": _door,
    "dishes": _dishes,
    "bark": _bark,
    "ring": _ring,
}
