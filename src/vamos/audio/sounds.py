"""Generated sounds of the caller other than words, and changes to a voice."""

from collections.abc import Callable
from random import Random

import numpy as np

from vamos.audio.filters import convolve, low_pass
from vamos.audio.frames import Samples, silence
from vamos.audio.levels import SPEECH_DBFS, normalize
from vamos.audio.synthesis import envelope, generator, resonant_noise, voice


def cough(rng: Random) -> Samples:
    """One to three coughs: a burst of air, then a little voice."""
    noise = generator(rng)
    pitch_hz = rng.uniform(170, 300)
    throat_hz = rng.uniform(400, 650), rng.uniform(1300, 1800), rng.uniform(2400, 3000)
    parts = []
    for count in range(rng.choice((1, 2, 2, 3))):
        seconds = rng.uniform(0.22, 0.32)
        air = resonant_noise(noise, seconds, throat_hz, 350) * envelope(seconds, 0.006, 0.07)
        voiced = voice(seconds, pitch_hz, 0.7 * pitch_hz, throat_hz) * envelope(seconds, 0.1, 0.05)
        parts.append((air + 0.25 * voiced) * 0.75**count)
    return normalize(np.concatenate(parts), SPEECH_DBFS + 2)


def sneeze(rng: Random) -> Samples:
    """A rising "ah", a catch, then the blast."""
    noise = generator(rng)
    pitch_hz, in_s, out_s = rng.uniform(200, 330), rng.uniform(0.2, 0.35), rng.uniform(0.3, 0.45)
    breath = voice(in_s, pitch_hz, 1.3 * pitch_hz, (750, 1250)) * envelope(in_s, 0.8 * in_s, 0.05)
    hiss = resonant_noise(noise, out_s, (2600, 4200), 900) * envelope(out_s, 0.01, 0.08)
    vowel = voice(out_s, 1.5 * pitch_hz, pitch_hz, (380, 950)) * envelope(out_s, 0.14, 0.07)
    parts = [0.2 * breath, silence(0.08), hiss + 0.4 * vowel]
    return normalize(np.concatenate(parts), SPEECH_DBFS + 3)


def sniffle(rng: Random) -> Samples:
    """One or two quick breaths in through the nose."""
    noise = generator(rng)
    nose_hz = rng.uniform(1900, 2600), rng.uniform(3200, 4500)
    lengths_s = [rng.uniform(0.16, 0.28) for _ in range(rng.randint(1, 2))]
    parts = [resonant_noise(noise, s, nose_hz, 500) * envelope(s, 0.7 * s, 0.03) for s in lengths_s]
    return normalize(np.concatenate(parts), SPEECH_DBFS - 8)


TICS: dict[str, Callable[[Random], Samples]] = {
    "cough": cough,
    "sneeze": sneeze,
    "sniffle": sniffle,
}


def muffle(clip: Samples, cutoff_hz: float) -> Samples:
    """Low-passed, as through a hand, with the same length and timing."""
    reach = 64
    return convolve(clip, low_pass(cutoff_hz, reach))[reach : reach + len(clip)]
