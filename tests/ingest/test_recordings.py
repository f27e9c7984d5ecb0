import json

import numpy as np
import pytest
import soundfile

from tests.support.ingest import BALANCE, grade_path, verdicts
from vamos.audio.frames import RATE, silence
from vamos.audio.resample import resample
from vamos.models.load import load_synthesizer
from vamos.spec.models import TtsSettings, Voice

pytestmark = pytest.mark.speech

QUICK = {"id": "quick", "metric": {"name": "response_latency_s", "max": 0.5}}
RUBRIC = {"success_conditions": [BALANCE, QUICK], "second_ears": False}


def conversation(latency_s, reply="You owe $214.07."):
    """The caller's side, with hiss and an echo of the agent, and the agent's."""
    speak = load_synthesizer(TtsSettings()).speak
    question = speak("How much do I owe?", Voice(name="en_US-kristin-medium"))
    answer = speak(reply, Voice())
    caller = np.concatenate([silence(0.5), question, silence(latency_s), 0 * answer, silence(1)])
    agent = np.concatenate([silence(0.5), 0 * question, silence(latency_s), answer, silence(1)])
    hiss = np.random.default_rng(0).normal(0, 0.001, len(caller)).astype(np.float32)
    return caller + hiss + 0.05 * np.roll(agent, 800), agent


def test_a_recording_gives_the_same_events_and_metrics_as_a_call(tmp_path):
    caller, agent = conversation(latency_s=0.9)
    (tmp_path / "live" / "monday").mkdir(parents=True)
    sides = np.stack([resample(side, RATE, 8000) for side in (agent, caller)], axis=1)
    soundfile.write(tmp_path / "live" / "monday" / "one.wav", sides, 8000, "ULAW")
    soundfile.write(tmp_path / "live" / "mono.wav", agent, RATE)
    soundfile.write(tmp_path / "live" / "mixed.flac", np.stack([agent, agent], axis=1), RATE)
    (tmp_path / "live" / "torn.wav").write_bytes(b"RIFF")

    done, found = grade_path(tmp_path, tmp_path / "live", RUBRIC, ["--agent-side", "left"])
    assert (done.code, list(found)) == (2, ["monday/one"])
    for cause in ("mono.wav: it has 1 channel", "both channels", "torn.wav: not an audio file"):
        assert cause in done.err
    result = found["monday/one"]
    assert verdicts(result)["quick"] is False
    assert result["metrics"]["response_latency_s"] == pytest.approx(0.9, abs=0.1)
    assert result["metrics"]["turns"] == 1  # the echo is no turn

    folder = tmp_path / "graded-0" / "calls" / result["id"]
    events = [json.loads(text) for text in (folder / "events.jsonl").read_text().splitlines()]
    assert next(e for e in events if e["type"] == "caller_speech")["text"]
    stored, _ = soundfile.read(folder / "audio.flac")
    assert not stored[:RATE, 1].any()  # the agent is on the right, as in every run


def test_most_recordings_are_heard_well_enough_to_grade(tmp_path):
    (tmp_path / "live").mkdir()
    for number, opening in enumerate(["You owe", "Your balance is", "That is", "It comes to"]):
        sides = conversation(0.9, f"{opening} $214.07.")
        sides = np.stack([resample(side, RATE, 8000) for side in sides], axis=1)
        soundfile.write(tmp_path / "live" / f"{number}.wav", sides, 8000, "ULAW")
    _, found = grade_path(tmp_path, tmp_path / "live", RUBRIC, ["--agent-side", "right"])
    assert sum(verdicts(result)["balance"] for result in found.values()) >= 3


def test_a_recording_that_would_pass_for_want_of_the_agents_words_is_refused(tmp_path):
    caller, agent = conversation(0.9)
    (live := tmp_path / "live").mkdir()
    for name, sides in {
        "good.wav": (caller, agent),
        "swapped.wav": (agent, caller),
        "silent.wav": (caller, 0 * agent),
        "all_on_the_left.wav": (caller + agent, 0 * agent),
        "all_on_the_right.wav": (0 * agent, caller + agent),
        "bleeding.wav": (caller + 0.6 * agent, agent),
        "delayed.wav": (caller + agent, np.roll(caller + agent, 900)),
        **dict.fromkeys(["cut_1.wav", "cut_2.mp3", "cut_3.ogg", "cut_4.aiff"], (caller, agent)),
    }.items():
        soundfile.write(live / name, np.stack(sides, axis=1), RATE)
    for file in live.glob("cut_*"):
        file.write_bytes(file.read_bytes()[: file.stat().st_size * 4 // 5])
    (live / "phone.m4a").write_bytes(b"\0\0\0\x18ftypM4A ")
    done, found = grade_path(tmp_path, live, RUBRIC)
    assert (done.code, list(found)) == (2, ["good"])
    assert [file.name for file in live.iterdir() if file.name not in done.err] == ["good.wav"]


def test_a_mono_recording_is_refused_before_any_model_is_fetched(tmp_path, monkeypatch):
    monkeypatch.setattr("vamos.ingest.writer.prepare", lambda **_: pytest.fail("fetched"))
    soundfile.write(tmp_path / "mono.wav", silence(1), RATE)
    done, _ = grade_path(tmp_path, tmp_path / "mono.wav", RUBRIC)
    assert (done.code, "mono.wav" in done.err) == (2, True)


def test_what_a_recording_cannot_show_is_refused(tmp_path):
    (tmp_path / "call.wav").write_bytes(b"")
    unseen = [{"id": "no_refund", "not_called": "refund"}]
    done, found = grade_path(tmp_path, tmp_path / "call.wav", unseen)
    assert (done.code, found, "needs tool calls" in done.err) == (2, {}, True)
