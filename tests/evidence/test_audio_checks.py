"""Asking the audio. Real speech is judged by rates, as models differ between processors."""

import numpy as np
import pytest
import soundfile

from tests.support.chat_server import ChatServer
from tests.support.project import write_project
from tests.support.runs import vamos
from tests.support.transcripts import conditions
from vamos.audio.frames import RATE, silence
from vamos.evidence.audio.agreement import check_agreement
from vamos.evidence.gather import gather
from vamos.grading import grade_conditions
from vamos.models.load import load_synthesizer
from vamos.models.whisper.scorer import Scorer
from vamos.record.events import (
    AgentSpeech,
    AgentVoice,
    AudioCheck,
    AudioFault,
    CallEnded,
    CallerSpeech,
    CallStarted,
    Note,
)
from vamos.record.log import Log
from vamos.spec.models import TtsSettings, Voice
from vamos.spec.verifier import EvidenceSettings

MISHEARD = [  # what was said, its transcript, the right value, and a near miss
    ("You owe $214.", "You owe two hundred forty dollars.", "money: 214", "money: 215"),
    ("It is due on May 9.", "It is due on May night.", "date: 2026-05-09", "date: 2026-05-05"),
    (
        "I see atorvastatin.",
        "I see at or vast a tin.",
        "phrases: atorvastatin",
        "phrases: nystatin",
    ),
    (
        "It is taylor.robinson@example.com.",
        "It is tailor.rubbinson@example.com.",
        "email: taylor.robinson@example.com",
        "email: taylor.richardson@example.com",
    ),
]
LINE = "You owe $82.40. Is there anything else?"


def say(text):
    return load_synthesizer(TtsSettings()).speak(text, Voice())


def record(folder, clip):
    audio = np.concatenate([silence(1), clip, silence(1)])
    soundfile.write(folder / "audio.flac", np.stack([0 * audio, audio], axis=1), RATE)
    return folder / "audio.flac", 1 + len(clip) / RATE


def call(*events, hearing="audio"):
    start = CallStarted(t=0, hearing=hearing, audio=True)
    return Log([start, *events, CallEnded(t=60, by="caller_goodbye")])


@pytest.mark.speech
def test_the_audio_settles_what_a_transcript_got_wrong(tmp_path):
    def passes(check, log, file):
        log = Log(log)
        gather(log, conditions(check), EvidenceSettings(), file)
        return grade_conditions(conditions(check), log).outcome == "pass"

    found = []
    for said, transcript, right, near in MISHEARD:
        file, end = record(tmp_path, say(said))
        log = call(AgentSpeech(t=1, end=end, text=transcript))
        checks = (f"said: {{{right}}}", f"said: {{{near}}}", f"not_said: {{{right}}}")
        found.append([passes(check, log, file) for check in checks])
    right, near, unsaid = np.sum(found, axis=0)
    assert right >= 3 and near <= 1 and unsaid <= 2


@pytest.mark.speech
@pytest.mark.parametrize(
    ("said", "transcript", "passes"),
    [
        ("Of that, $40 is past due.", "Of that, forty dollars is passed you.", True),
        ("Of that, $40 is passed through.", "Of that, forty dollars is passed through.", False),
    ],
)
def test_the_audio_settles_the_words_for_a_subject(tmp_path, said, transcript, passes):
    file, end = record(tmp_path, say(said))
    log = call(AgentSpeech(t=1, end=end, text=transcript))
    check = conditions("said: {money: 40, about: [past due, overdue]}")
    gather(log, check, EvidenceSettings(), file)
    assert log.of(AudioCheck)
    assert grade_conditions(check, log).conditions[0].passed == passes


@pytest.mark.parametrize(
    ("check", "answer", "unsure", "passed"),
    [
        ("said", "yes", False, True),
        ("said", "yes", True, True),
        ("said", "no", True, False),
        ("said", "no", False, False),
        ("not_said", "yes", False, False),
        ("not_said", "no", True, True),
        ("not_said", "no", False, True),
    ],
)
def test_a_verdict_follows_the_logged_answer_and_its_doubt(check, answer, unsure, passed):
    words = {"expected": "$214.00", "transcribed": "$240", "rival": "forty", "model": "m"}
    asked = AudioCheck(t=1, end=3, answer=answer, unsure=unsure, margin=0, **words)
    log = call(AgentSpeech(t=1, end=3, text="You owe $240."), asked)
    [verdict] = grade_conditions(conditions(f"{check}: {{money: 214}}"), log).conditions
    assert (verdict.passed, verdict.unsure) == (passed, unsure)


def test_a_figure_found_in_the_audio_can_still_be_denied():
    words = {"expected": "$214.00", "transcribed": "$240", "rival": "forty", "model": "m"}
    asked = AudioCheck(t=1, end=3, answer="yes", margin=9, **words)
    log = call(AgentSpeech(t=1, end=3, text="You do not owe $240."), asked)
    assert grade_conditions(conditions("said: {money: 214}"), log).outcome == "fail"


@pytest.mark.speech
def test_each_fault_in_the_audio_of_a_text_is_named(tmp_path):
    def faults(clip):
        file, end = record(tmp_path, clip.astype(np.float32))
        log = call(AgentSpeech(t=1, end=end, text=LINE), hearing="text")
        check_agreement(log, file, Scorer())
        return [fault.kind for fault in log.of(AudioFault)], bool(log.of(Note))

    clip = say(LINE)
    gaps = np.arange(len(clip)) // 1600 % 2
    assert faults(clip) == ([], False)
    assert faults(0 * clip)[0] == ["silent"]
    assert faults(clip * gaps)[0] == ["choppy"]
    assert "clipped" in faults((20 * clip).clip(-1, 1))[0]
    assert faults(np.random.default_rng(0).normal(0, 0.1, len(clip))) == (["noise"], True)
    by_model = {
        "other_words": say(LINE.replace("82.40", "28.14")),
        "cut_off": clip[: len(clip) // 3],
        "wrong_speed": np.repeat(clip, 2),
    }
    assert sum(faults(each)[0] == [kind] for kind, each in by_model.items()) >= 2


@pytest.mark.speech
@pytest.mark.parametrize("reported_at", [0.5, 9.1], ids=["before", "after"])
def test_a_report_is_checked_against_the_turn_that_it_belongs_to(tmp_path, reported_at):
    file, end = record(tmp_path, np.concatenate([say(LINE), silence(7), say("Goodbye, then.")]))

    def faults(report):
        log = call(
            AgentVoice(t=1, end=5),
            AgentSpeech(t=1, end=5, text=LINE),
            CallerSpeech(t=7, end=9, text="No.", meant="No.", act="no"),
            AgentVoice(t=end - 1, end=end),
            AgentSpeech(t=end - 1, end=end, text="Goodbye, then."),
            Note(t=reported_at, kind="agent_transcript", text=report),
        )
        check_agreement(log, file, Scorer())
        return log.of(AudioFault)

    assert not faults(LINE)
    assert faults("Your parcel was handed to a neighbour this morning.")


@pytest.mark.speech
def test_the_vocabulary_of_a_config_reaches_the_stt(tmp_path):
    with ChatServer(transcribe=lambda _: "We close at 7:30 pm.") as server:
        settings = {"hearing": "audio", "channels": "clean", "ears": server.config()}
        settings |= {"vocabulary": ["Zyrtec", "Red Maple"], "max_duration_s": 5}
        config = write_project(tmp_path, agents={"oracle": {"type": "oracle"}}, **settings)
        vamos("run", config, "--out", tmp_path / "run", "--workers", 1)
    assert {request["prompt"] for request in server.requests} == {"Zyrtec, Red Maple."}
