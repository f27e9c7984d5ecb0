"""Codecs, resampling and files."""

import io
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
import soundfile

from tests.support.signals import band_db, db, hiss, tone
from vamos.audio import codecs, files
from vamos.audio.frames import FRAME, RATE
from vamos.audio.resample import Resampler, resample
from vamos.errors import InputError

G711 = {
    "ULAW": (codecs.encode_mulaw, codecs.decode_mulaw),
    "ALAW": (codecs.encode_alaw, codecs.decode_alaw),
}
RATE_PAIRS = [
    pair
    for rate in (8000, 11_025, 22_050, 24_000, 44_100, 48_000)
    for pair in ((rate, RATE), (RATE, rate))
]


@pytest.mark.parametrize(
    ("law", "points"),
    [
        ("ULAW", {0xFF: 0, 0xFE: 8, 0xEF: 132, 0x80: 32124, 0x00: -32124, 0x7E: -8}),
        ("ALAW", {0xD5: 8, 0x55: -8, 0xC5: 264, 0xAA: 32256, 0x2A: -32256}),
    ],
)
def test_g711_code_points(law, points):
    encode, decode = G711[law]
    levels = np.array(list(points.values()), np.float32) / 32768
    assert np.array_equal(decode(bytes(points)), levels)
    assert encode(levels) == bytes(points)
    assert np.array_equal(decode(encode(np.array([9, -9], "f4"))), [levels.max(), levels.min()])


@pytest.mark.parametrize("law", G711)
def test_g711_agrees_with_libsndfile(law):
    encode, decode = G711[law]
    codes = bytes(range(256))
    theirs, _ = soundfile.read(
        io.BytesIO(codes), format="RAW", subtype=law, samplerate=8000, channels=1
    )
    assert np.array_equal(decode(codes), theirs)
    ramp, written = np.arange(32768, dtype=np.int16), io.BytesIO()
    soundfile.write(written, ramp, 8000, law, format="RAW")
    assert encode(ramp / np.float32(32768)) == written.getvalue()


def test_pcm16_is_little_endian_and_clips():
    data = codecs.encode_pcm16(np.array([0, 0.5, -1, 1, 7], np.float32))
    assert data == bytes.fromhex("0000 0040 0080 ff7f ff7f")
    assert codecs.decode_pcm16(data).dtype == np.float32
    assert codecs.encode_pcm16(codecs.decode_pcm16(data)) == data


@pytest.mark.parametrize(("from_rate", "to_rate"), RATE_PAIRS)
@pytest.mark.parametrize("hz", [310, 3300])
def test_a_stream_is_the_same_tone_under_two_ms_late(from_rate, to_rate, hz):
    resampler = Resampler(from_rate, to_rate)
    heard = resampler.process(tone(hz, rate=from_rate))
    assert len(heard) == to_rate
    assert resampler.delay_s < 0.002
    t = np.arange(to_rate) / to_rate - resampler.delay_s
    expected = 10 ** (-23 / 20) * 2**0.5 * np.sin(2 * np.pi * hz * t)
    assert db((heard - expected)[200:]) < -23 - 45


@pytest.mark.parametrize(("from_rate", "to_rate"), RATE_PAIRS)
def test_chunks_of_any_size_give_the_same_stream_and_nothing_is_held_back(from_rate, to_rate):
    samples, resampler, parts = hiss(0.5), Resampler(from_rate, to_rate), []
    for first, last in pairwise([0, 0, 1, 2, 3, 160, 480, 487, 5000, 8000]):
        parts.append(resampler.process(samples[first:last]))
        assert sum(map(len, parts)) == -(-last * to_rate // from_rate)
    whole = Resampler(from_rate, to_rate).process(samples)
    assert np.allclose(np.concatenate(parts), whole, atol=1e-6)


def test_resampling_does_not_alias_and_equal_rates_change_nothing():
    assert db(Resampler(RATE, 8000).process(tone(4600))[100:]) < -23 - 55
    assert db(resample(tone(4600), RATE, 8000)[200:-200]) < -23 - 55
    assert np.array_equal(Resampler(RATE, RATE).process(hiss(0.1)), hiss(0.1))
    assert db(resample(tone(440, rate=22_050), 22_050, RATE) - tone(440)) < -23 - 50


def test_a_file_is_read_mixed_or_by_channel_whatever_its_name(tmp_path):
    stereo = np.stack([tone(500, rate=44_100), tone(2000, rate=44_100)], axis=1)
    soundfile.write(path := tmp_path / "appel reçu.raw", stereo, 44_100, format="WAV")
    left, right = files.read_channels(path)
    assert db(left - tone(500)) < -60
    assert db(right - tone(2000)) < -60
    assert band_db(files.read(path), 1990, 2010) == pytest.approx(-29, abs=0.1)
    assert len(files.read(path, max_s=0.25)) == RATE // 4


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "directory"),
        (lambda path: path.write_bytes(b""), "not an audio file"),
        (lambda path: path.write_text("hello " * 99), "not an audio file"),
        (lambda path: soundfile.write(path, [], RATE), "empty"),
        (lambda path: soundfile.write(path, [np.nan], RATE, "FLOAT"), "not numbers"),
    ],
)
def test_a_bad_file_names_itself_and_the_cause(tmp_path, make, cause):
    make(tmp_path / "bad.wav")
    with pytest.raises(InputError, match=rf"bad\.wav: .*{cause}"):
        files.read(tmp_path / "bad.wav")


def record(path, left, right):
    recorder = files.Recorder(path)
    for frames in zip(left.reshape(-1, FRAME), right.reshape(-1, FRAME), strict=True):
        recorder.add(*frames)
    recorder.close()
    recorder.close()
    return path.read_bytes()


def test_a_recording_keeps_both_sides_and_repeats_byte_for_byte(tmp_path):
    sides = hiss(2.5), tone(440, 2.5)
    assert record(tmp_path / "a.flac", *sides) == record(tmp_path / "b.flac", *sides)
    assert np.allclose(files.read_channels(tmp_path / "a.flac"), sides, atol=2e-5)


def test_a_recording_of_nothing_still_opens(tmp_path):
    files.Recorder(tmp_path / "a.flac").close()
    assert not files.read(tmp_path / "a.flac").any()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_disk_that_fills_at_any_moment_is_an_os_error(tmp_path):
    script = """
import contextlib, pathlib, resource, sys
import numpy as np
from vamos.audio.files import Recorder

path = pathlib.Path(sys.argv[1])

def record():
    with contextlib.closing(Recorder(path)) as recorder:
        for frame in np.random.default_rng(0).random((120, 320), np.float32):
            recorder.add(frame, -frame / 3)

record()
whole = path.stat().st_size
for room in (whole, whole - 1, whole - 5000, whole // 2, 50, 0):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, whole))
    try:
        record()
        print("written")
    except OSError:
        print("refused")
"""
    command = [sys.executable, "-c", script, tmp_path / "a.flac"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["written"] + 5 * ["refused"]
