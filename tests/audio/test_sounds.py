"""Levels, pitch and generated sounds."""

from random import Random

import numpy as np
import pytest

from tests.support.signals import band_db, db, hiss, talk, tone
from vamos.audio import levels, sounds
from vamos.audio.frames import FRAME, RATE, silence
from vamos.audio.keypad import dtmf


def test_pauses_lower_the_mean_level_but_not_the_active_one():
    clip = np.concatenate([silence(5), talk(4), 0.003 * hiss(7)])
    assert levels.rms_db(clip) == pytest.approx(-29, abs=0.1)
    assert levels.active_level_db(clip) == pytest.approx(-23, abs=0.3)


def test_normalize_reaches_the_speech_level_unless_that_would_clip():
    assert db(levels.normalize(0.01 * talk(2))) == pytest.approx(levels.SPEECH_DBFS, abs=0.1)
    assert 0.9 < np.abs(levels.normalize(talk(2), 0)).max() < 1


@pytest.mark.parametrize("clip", [silence(0), silence(0.001), silence(1)])
def test_silence_is_harmless(clip):
    assert levels.rms_db(clip) == levels.active_level_db(clip) == levels.FLOOR_DBFS
    assert not levels.is_audible(clip)
    assert len(levels.trim_silence(clip)) == len(levels.pitch_hz(clip)) == 0
    for changed in (levels.normalize(clip), sounds.muffle(clip, 900)):
        assert np.array_equal(changed, clip)


def test_trimming_keeps_the_pauses_inside():
    speech = np.concatenate([talk(0.5), silence(0.3), talk(0.5)])
    padded = np.concatenate([0.01 * hiss(0.2), speech, silence(1)])
    assert np.array_equal(levels.trim_silence(padded), speech)
    assert levels.is_audible(0.1 * hiss(1)[:FRAME])
    assert not levels.is_audible(0.02 * hiss(1)[:FRAME])


@pytest.mark.parametrize("hz", [75, 110, 163, 240, 333, 470])
def test_pitch_of_a_voice_with_or_without_its_fundamental(hz):
    for clip in (talk(1, hz), tone(3 * hz) + tone(4 * hz) + tone(2 * hz)):
        found = levels.pitch_hz(clip)
        assert len(found) >= 22
        assert found == pytest.approx(hz, rel=0.02)


def test_noise_has_no_pitch():
    assert len(levels.pitch_hz(hiss(4))) <= 2


@pytest.mark.parametrize("make", sounds.TICS.values())
def test_tics_are_short_loud_enough_for_a_phone_and_seeded(make):
    for seed in range(10):
        clip = make(Random(seed))
        assert clip.dtype == np.float32
        assert 0.15 < len(clip) / RATE < 1
        assert np.abs(clip).max() < 1
        assert band_db(clip, 300, 3400) > -42
        assert np.array_equal(clip, make(Random(seed)))
    assert not np.array_equal(make(Random(0)), make(Random(1)))


def test_each_key_is_its_two_tones_with_a_gap_between_keys():
    slots = dtmf("1-5 9#").reshape(7, -1)
    pairs = [(697, 1209), (770, 1336), (852, 1477), (941, 1477)]
    for slot, pair in zip(slots[::2], pairs, strict=True):
        for hz in pair:
            assert band_db(slot, hz - 25, hz + 25) == pytest.approx(db(slot) - 3, abs=0.3)
    assert not slots[1::2].any()


def test_muffling_removes_the_highs_and_moves_nothing():
    assert db((sounds.muffle(tone(500) + tone(1400), 1000) - tone(500))[100:-100]) < -70
