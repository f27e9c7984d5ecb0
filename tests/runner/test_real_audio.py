import pytest
import soundfile

from tests.support.project import results
from tests.support.runs import vamos


@pytest.mark.speech
def test_one_seed_gives_the_same_call_whatever_the_workers_or_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VAMOS_CACHE", str(tmp_path / "cache"))
    config = tmp_path / "short.yaml"
    config.write_text("scenarios: energy\nchannels: [phone, tv]\nmax_duration_s: 40\n")
    shortest = ["run", config, "--scenario", "paperless_1"]
    cold, warm = tmp_path / "cold", tmp_path / "warm"
    assert vamos(*shortest, "--workers", 2, "--out", cold).code == 0
    assert vamos(*shortest, "--workers", 1, "--out", warm).code == 0

    files = [*cold.glob("calls/*/events.jsonl"), *cold.glob("calls/*/audio.flac")]
    assert len(files) == 4
    for file in files:
        assert file.read_bytes() == (warm / file.relative_to(cold)).read_bytes()
    on_phone = results(cold, "phone")["paperless_1"]
    # What STT makes of any one line differs between processors, so no outcome is asserted.
    assert on_phone["outcome"] != "spoiled"
    assert on_phone["metrics"]["word_error_rate"] < 0.4
    assert on_phone["metrics"]["response_rate"] > 0.7
    audio = soundfile.info(cold / "calls" / on_phone["id"] / "audio.flac")
    assert (audio.channels, audio.duration) == (2, pytest.approx(on_phone["duration_s"], abs=0.05))
