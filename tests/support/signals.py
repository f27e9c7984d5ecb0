"""Test signals, and meters that share no code with the product's."""

import numpy as np

from vamos.audio.frames import RATE
from vamos.audio.uplink import Uplink
from vamos.seeds import Seeds
from vamos.spec.channel import Channel


def db(samples):
    return 10 * np.log10(np.mean(np.square(samples, dtype=np.float64)) + 1e-20)


def at_level(samples, level_db=-23):
    return (samples * 10 ** ((level_db - db(samples)) / 20)).astype(np.float32)


def tone(hz, seconds=1.0, rate=RATE):
    return at_level(np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate))


def hiss(seconds, seed=0):
    return at_level(np.random.default_rng(seed).standard_normal(round(seconds * RATE)))


def talk(seconds, pitch_hz=120):
    """Like unbroken speech: falling harmonics, four syllables a second."""
    t = np.arange(round(seconds * RATE)) / RATE
    buzz = sum(np.sin(2 * np.pi * pitch_hz * k * t + k * k) / (k + 2) for k in range(1, 15))
    return at_level(buzz * (1.2 - np.cos(2 * np.pi * 4 * t)))


def band_db(samples, low_hz, high_hz, rate=RATE):
    window = np.hanning(len(samples))
    power = np.abs(np.fft.rfft(samples * window)) ** 2 * 2 / len(samples) / (window @ window)
    hz = np.fft.rfftfreq(len(samples), 1 / rate)
    return 10 * np.log10(power[(hz >= low_hz) & (hz <= high_hz)].sum() + 1e-20)


def line(seed=1, chatter=(), **keys):
    return Uplink(Channel.model_validate(keys), Seeds(seed), chatter)


def listen(uplink, seconds, clip=None):
    if clip is not None:
        uplink.speak(clip)
    return np.concatenate([uplink.next_frame() for _ in range(round(seconds * 50))])


def during(samples, effect):
    return samples[round(effect.start_s * RATE) : round(effect.end_s * RATE)]
