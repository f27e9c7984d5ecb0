"""Each effect, measured on what the agent hears."""

from itertools import pairwise
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
import soundfile

from tests.support.signals import band_db, db, during, hiss, line, listen, talk, tone
from vamos.audio import noise
from vamos.audio import uplink as uplink_module
from vamos.audio.frames import FRAME, RATE
from vamos.audio.uplink import Uplink
from vamos.errors import InputError
from vamos.seeds import Seeds
from vamos.spec.channel import BackgroundSound, BurstSound, Channel
from vamos.spec.reader import load

PRESETS = Path(__file__).parents[2] / "scenarios" / "channels"
AUDIO_PRESETS = sorted(path.stem for path in PRESETS.glob("*.yaml") if path.stem != "text")
PHONE = {"band": {}, "codec": "mulaw"}
CHATTER = [0.3 * talk(2, 210), 2 * talk(3, 95)]
on_both_lines = pytest.mark.parametrize("keys", [{}, PHONE], ids=["wide", "phone"])


def preset(name, seed=1):
    return Uplink(load(PRESETS / f"{name}.yaml", Channel), Seeds(seed), CHATTER)


def speech_db(keys, pitch_hz=120):
    return db(listen(line(**keys), 3, talk(3, pitch_hz)))


def test_a_clean_line_plays_exactly_what_was_said_from_the_next_frame():
    uplink, first, second = line(), hiss(3), hiss(0.51, seed=1)
    assert not listen(uplink, 0.14).any()
    assert np.array_equal(listen(uplink, 2, first), first[: 2 * RATE])
    assert np.array_equal(listen(uplink, 1, second), np.pad(second, (0, RATE - len(second))))
    listen(uplink, 0.1, first)
    uplink.stop()
    assert not listen(uplink, 2).any()
    assert not listen(uplink, 1, first[:0]).any()
    assert uplink.effects() == []


@pytest.mark.parametrize("delay_s", [0, 0.16, 1.505])
@pytest.mark.parametrize("codec", [None, "mulaw", "alaw"])
def test_the_only_delay_is_the_stated_one(codec, delay_s):
    clip = hiss(0.25)
    heard = listen(line(band={}, codec=codec, delay_s=delay_s), 2, clip)
    assert np.correlate(heard, clip).argmax() == round(delay_s * RATE)


def test_speech_already_on_a_slow_line_arrives_after_a_stop():
    uplink, clip = line(delay_s=0.2), hiss(2)
    listen(uplink, 0.5, clip)
    uplink.stop()
    assert np.array_equal(listen(uplink, 1), np.pad(clip[4800:8000], (0, 12800)))


@pytest.mark.parametrize("codec", [None, "mulaw", "alaw"])
def test_the_pass_band(codec):
    passed = (300, 500, 1000, 2000, 3400)
    stopped = (60, 170, 3600, 4500, 7000)
    said = 0.5 * sum(tone(hz, 3) for hz in passed + stopped)
    heard = listen(line(band={}, codec=codec), 3, said)
    levels = {hz: band_db(heard, hz - 2, hz + 2) for hz in passed + stopped}
    assert all(abs(levels[hz] - levels[1000]) < 0.5 for hz in passed)
    assert all(levels[hz] < levels[1000] - 40 for hz in stopped)
    assert band_db(heard, 4300, 8000) < db(heard) - 55


@pytest.mark.parametrize("codec", ["mulaw", "alaw"])
def test_a_codec_adds_the_noise_of_eight_bits(codec):
    heard = listen(line(codec=codec), 2, tone(1013, 2))
    assert band_db(heard, 1000, 1026) == pytest.approx(-23, abs=0.2)
    assert 35 < db(heard) - band_db(heard, 1100, 8000) < 42


@pytest.mark.parametrize("pitch_hz", [90, 140, 240])
def test_deep_and_high_voices_reach_the_agent_equally_loud(pitch_hz):
    assert speech_db(PHONE, pitch_hz) == pytest.approx(-23, abs=0.3)


@on_both_lines
@pytest.mark.parametrize("snr_db", [0, 20])
@pytest.mark.parametrize("sound", get_args(BackgroundSound))
def test_background_snr(sound, snr_db, keys):
    heard = listen(line(background={"sound": sound, "snr_db": snr_db, "drift_db": 3}, **keys), 60)
    assert speech_db(keys) - db(heard) == pytest.approx(snr_db, abs=1)


@pytest.mark.parametrize("drift_db", [0, 3, 8])
def test_background_drifts_by_its_setting(drift_db):
    heard = listen(line(background={"sound": "white", "drift_db": drift_db}), 180)
    levels = [db(piece) for piece in heard.reshape(-1, RATE // 2)]
    assert np.ptp(levels) == pytest.approx(2 * drift_db, abs=0.8)
    assert db(heard) == pytest.approx(-38, abs=0.5)


@on_both_lines
@pytest.mark.parametrize("sound", get_args(BurstSound))
def test_bursts_sound_when_and_as_loud_as_logged(sound, keys):
    uplink = line(bursts={"sounds": sound, "per_minute": 3}, **keys)
    heard = listen(uplink, 120)
    effects = uplink.effects()
    alone = [
        one
        for one in effects
        if sum(other.start_s < one.end_s and one.start_s < other.end_s for other in effects) == 1
    ]
    assert len(alone) >= 2
    for effect in alone:
        snr_db = float(effect.detail.removeprefix(f"{sound}, SNR ").removesuffix(" dB"))
        assert -5 <= snr_db <= 10
        assert -23 - db(during(heard, effect)) == pytest.approx(snr_db, abs=1)
    for effect in effects:
        during(heard, effect)[:] = 0
    assert db(heard) < -70


def test_bursts_come_at_their_rate():
    uplink = line(bursts={"sounds": ["door", "bark"], "per_minute": 60})
    listen(uplink, 900)
    assert len(uplink.effects()) == pytest.approx(900, rel=0.1)


@on_both_lines
def test_competing_speech_snr_and_pauses(keys):
    uplink = line(chatter=CHATTER, competing_speech={"snr_db": 10, "pause_s": 1}, **keys)
    heard = listen(uplink, 60)
    *effects, _ = uplink.effects()
    assert {effect.detail for effect in effects} == {"line 1", "line 2"}
    for effect in effects:
        assert speech_db(keys) - db(during(heard, effect)) == pytest.approx(10, abs=1)
    pauses = [after.start_s - one.end_s for one, after in pairwise(effects)]
    assert np.mean(pauses) == pytest.approx(1, abs=0.25)


def test_muffling_dulls_the_logged_part_of_its_share_of_utterances():
    uplink, clip = line(muffling={"probability": 0.3}), hiss(1)
    heard = np.concatenate([listen(uplink, 1, clip) for _ in range(300)])
    effects = uplink.effects()
    assert len(effects) == pytest.approx(90, abs=20)
    assert np.array_equal(clip, hiss(1))
    said = np.tile(clip, 300)
    for effect in effects:
        assert effect.end_s - effect.start_s == pytest.approx(0.5, abs=0.002)
        before, after = during(said, effect), during(heard, effect)
        assert band_db(after, 0, 1200) == pytest.approx(band_db(before, 0, 1200), abs=0.2)
        assert band_db(after, 1800, 8000) < band_db(before, 1800, 8000) - 40
        after[:] = before
    assert np.abs(heard - said).max() < 0.02


def test_a_muffle_that_was_cut_off_is_logged_only_as_far_as_it_played():
    uplink = line(muffling={"probability": 1, "duration_s": 2})
    listen(uplink, 0.3, hiss(2))
    uplink.stop()
    uplink.speak(hiss(5))
    uplink.stop()
    listen(uplink, 6)
    assert [(effect.start_s, effect.end_s) for effect in uplink.effects()] == [(0, 0.3)]


@pytest.mark.parametrize(("decay_s", "direct_db"), [(0.2, 10), (0.5, 3), (2, 0)])
def test_echo_decays_as_stated_and_keeps_the_level(decay_s, direct_db):
    keys = {"echo": {"decay_s": decay_s, "direct_db": direct_db}}
    response = listen(line(**keys), 3, np.array([0.5], np.float32)).astype(float)
    left_db = 10 * np.log10(np.cumsum(response[:0:-1] ** 2)[::-1] + 1e-20)
    assert 20 * np.log10(response[0]) - left_db[0] == pytest.approx(direct_db, abs=0.1)
    fall = np.searchsorted(left_db[0] - left_db, [5, 35]) / RATE
    assert 2 * (fall[1] - fall[0]) == pytest.approx(decay_s, rel=0.1)
    assert db(listen(line(**keys), 5, hiss(5))) == pytest.approx(-23, abs=0.5)


@pytest.mark.parametrize(("rate", "burst_s"), [(0.02, 0.1), (0.1, 0.02), (0.5, 0.2)])
def test_packet_loss_rate_and_run_length(rate, burst_s):
    uplink = line(background={"sound": "white"}, packet_loss={"rate": rate, "burst_s": burst_s})
    lost = np.array([not uplink.next_frame()[:2].any() for _ in range(30_000)])
    assert lost.mean() == pytest.approx(rate, rel=0.1)
    assert lost.sum() / (np.diff(lost.astype(int)) == 1).sum() / 50 == pytest.approx(
        burst_s, rel=0.2
    )
    logged = np.zeros_like(lost)
    for effect in uplink.effects():
        logged[round(effect.start_s * 50) : round(effect.end_s * 50)] = True
    assert np.array_equal(lost, logged)


def test_jitter_stalls_then_catches_up_within_the_logged_spans():
    uplink, ticks = line(jitter={"per_minute": 30, "max_s": 0.06}), np.arange(8192)
    numbered = np.repeat((ticks + 1) / 8192, FRAME).astype(np.float32)
    arrived = np.rint(listen(uplink, 8192 / 50, numbered)[FRAME // 2 :: FRAME] * 8192) - 1
    stalled = arrived < 0
    assert (np.diff(arrived[~stalled]) > 0).all()
    assert set((ticks - arrived)[~stalled]) == {0, 1, 2, 3}
    logged = np.zeros_like(stalled)
    for effect in uplink.effects():
        span = slice(round(effect.start_s * 50), round(effect.end_s * 50))
        logged[span] = True
        assert effect.detail == f"{20 * stalled[span].sum()} ms late"
    assert np.array_equal(arrived != ticks, logged)
    assert len(uplink.effects()) == pytest.approx(82, rel=0.25)


def test_lost_and_late_packets_do_not_click_above_the_telephone_band():
    uplink = line(jitter={"per_minute": 60}, packet_loss={"rate": 0.2}, **PHONE)
    heard = listen(uplink, 20, tone(1013, 20))
    assert band_db(heard, 4300, 8000) < db(heard) - 60


def converse(uplink):
    heard = [listen(uplink, 0.7), listen(uplink, 3.1, talk(2.33)), listen(uplink, 1.3, talk(5))]
    uplink.stop()
    return np.concatenate([*heard, listen(uplink, 20)])


@pytest.mark.parametrize("name", AUDIO_PRESETS)
def test_a_seed_gives_one_line_whenever_the_caller_speaks(name):
    heard = converse(preset(name))
    assert heard.dtype == np.float32
    assert np.array_equal(heard, converse(preset(name)))
    unspoken = listen(preset(name), len(heard) / RATE)
    assert np.array_equal(heard[8 * RATE :], unspoken[8 * RATE :])
    assert np.array_equal(heard[: RATE // 2], unspoken[: RATE // 2])
    if name not in ("clean", "phone"):
        assert not np.array_equal(heard, converse(preset(name, seed=2)))


@pytest.mark.parametrize("name", AUDIO_PRESETS)
def test_block_size_changes_nothing_but_rounding(name, monkeypatch):
    usual = preset(name)
    heard = converse(usual)
    monkeypatch.setattr(uplink_module, "BLOCK_TICKS", uplink_module.BLOCK_TICKS // 4)
    other = preset(name)
    assert db(converse(other) - heard) < -85
    assert other.effects() == usual.effects()


def test_effects_stop_at_the_present():
    uplink = line(chatter=CHATTER, competing_speech={"pause_s": 0})
    assert uplink.effects() == []
    listen(uplink, 0.5)
    assert [(effect.start_s, effect.end_s) for effect in uplink.effects()] == [(0, 0.5)]


def test_an_agent_cannot_change_a_frame_and_loud_noise_stays_in_range():
    uplink = line(background={"sound": "white", "snr_db": -30})
    with pytest.raises(ValueError, match="read-only"):
        uplink.next_frame()[0] = 0
    assert np.abs(listen(uplink, 1)).max() == 1


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [
        ("a.wav", 8000, 1),
        ("café noise.FLAC", 44_100, 2),
        ("a.ogg", 48_000, 6),
        ("a.mp3", 22_050, 2),
    ],
)
def test_users_files_play_at_their_pitch_and_the_stated_snr(tmp_path, name, rate, channels):
    (tmp_path / "noise").mkdir()
    (tmp_path / "noise" / "README.txt").write_text("not audio")
    samples = np.zeros((rate, channels), np.float32)
    samples[:, 0] = 0.1 * tone(1000, rate=rate)
    soundfile.write(tmp_path / "noise" / name, samples, rate)
    for effect in (
        "background: {files: noise, snr_db: 7}",
        f"competing_speech: {{files: [noise/{name}], snr_db: 7, pause_s: 0}}",
    ):
        (tmp_path / "mine.yaml").write_text(f"{effect}\ncodec: mulaw", "utf-8")
        channel = load(tmp_path / "mine.yaml", Channel)
        assert not channel.needs_chatter
        heard = listen(Uplink(channel, Seeds(1)), 10)
        assert band_db(heard, 980, 1020) == pytest.approx(-30, abs=0.5)


def test_a_users_file_as_a_burst(tmp_path):
    soundfile.write(tmp_path / "beep.wav", np.pad(tone(800, 0.2), RATE), RATE)
    uplink = line(bursts={"files": tmp_path, "per_minute": 6, "min_snr_db": 4, "max_snr_db": 4})
    heard = listen(uplink, 60)
    first = uplink.effects()[0]
    assert first.detail == "beep.wav, SNR 4.0 dB"
    assert band_db(during(heard, first), 750, 850) == pytest.approx(-27, abs=0.5)


def test_unusable_files_are_refused_before_a_call(tmp_path):
    channel = Channel.model_validate({"background": {"files": tmp_path}})
    with pytest.raises(InputError, match="no audio files"):
        noise.check_files(channel)
    soundfile.write(tmp_path / "hush.wav", np.zeros(RATE), RATE)
    with pytest.raises(InputError, match=r"hush\.wav: the audio file is silent"):
        noise.check_files(channel)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("background: {snr_db: 5}", "either 'sound' or 'files'"),
        ("background: {sound: trafic}", "traffic"),
        ("background: {files: nowhere.wav}", "no such file"),
        ("bursts: {sounds: horn, min_snr_db: 20}", "above max_snr_db"),
        ("band: {low_hz: 3000, high_hz: 1000}", "below high_hz"),
        ("packet_loss: {rate: 2}", "rate"),
        ("audio: false\ncodec: mulaw", "'codec' has no effect"),
    ],
)
def test_a_wrong_channel_names_its_cause(tmp_path, text, cause):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load(tmp_path / "mine.yaml", Channel)


@pytest.mark.parametrize(
    ("typed", "meant"), [("true", True), ("no", False), ("0.25", 0.25), ("1", 1.0), ("0", 0.0)]
)
def test_injected_errors_are_a_switch_or_a_rate(tmp_path, typed, meant):
    (tmp_path / "mine.yaml").write_text(f"audio: false\ninject_asr_errors: {typed}")
    found = load(tmp_path / "mine.yaml", Channel).inject_asr_errors
    assert (found, type(found)) == (meant, type(meant))
