import numpy as np
import pytest

from tests.support import chat_server as wire
from tests.support.chat_server import ChatServer
from vamos.audio.frames import RATE
from vamos.audio.levels import SPEECH_DBFS, active_level_db
from vamos.errors import CannotRun, InputError
from vamos.models.load import load_recognizer, load_synthesizer, prepare
from vamos.models.protocols import ModelError
from vamos.spec.models import SttSettings, TtsSettings, Voice

HUM = (0.1 * np.sin(np.arange(RATE) / 10)).astype(np.float32)


@pytest.fixture
def server():
    with ChatServer() as server:
        yield server


def test_audio_is_uploaded_whole(server):
    assert load_recognizer(SttSettings(**server.config())).transcribe(HUM) == "hello"
    samples, rate = server.requests[0]["file"]
    assert rate == RATE
    assert samples == pytest.approx(HUM, abs=1e-4)


@pytest.mark.parametrize(
    ("settings", "hint"),
    [
        ({}, {"language": "en"}),
        ({"model": "gpt-transcribe"}, {"languages": ["en"]}),
        ({"extra": {"languages": ["es"]}}, {"languages": ["es"]}),
        ({"extra": {"language": None}}, {}),
    ],
)
def test_the_language_is_named_in_the_models_own_field(server, settings, hint):
    load_recognizer(SttSettings(**server.config(**settings))).transcribe(HUM)
    assert {k: v for k, v in server.requests[0].items() if k.startswith("language")} == hint


def test_a_voice_is_asked_for_with_its_style_and_brought_to_our_level(server):
    voice = Voice(name="coral", style="Hesitant.", accent="southern_us", rate=1.2, gain_db=-6)
    clip = load_synthesizer(TtsSettings(**server.config())).speak("It is $5.", voice)
    [request] = server.requests
    assert (request["input"], request["voice"]) == ("It is five dollars.", "coral")
    assert (request["speed"], request["instructions"]) == (1.2, "Hesitant.\nAccent: southern us.")
    assert len(clip) / RATE == pytest.approx(0.05 * len(request["input"]), abs=0.01)
    assert active_level_db(clip) == pytest.approx(SPEECH_DBFS - 6, abs=0.5)


def test_a_piper_voice_needs_a_stand_in_on_an_endpoint(server):
    with pytest.raises(InputError, match="is a Piper voice"):
        prepare(voices=[(TtsSettings(**server.config()), Voice())])
    load_synthesizer(TtsSettings(**server.config(voice="ash"))).speak("Hi.", Voice())
    assert server.requests[0]["voice"] == "ash"


@pytest.mark.parametrize(("latency_s", "requests"), [("measured", 4), (0.2, 2)])
def test_a_measured_latency_bypasses_the_cache(server, latency_s, requests):
    config = server.config(latency_s=latency_s)
    for _ in range(2):
        load_recognizer(SttSettings(**config)).transcribe(HUM)
        load_synthesizer(TtsSettings(**config)).speak("Hi.", Voice(name="ash"))
    assert len(server.requests) == requests


def test_faults_have_the_same_owners_as_in_chat(server):
    server.script(wire.Fault(200, "Welcome"), wire.UNKNOWN_MODEL)
    with pytest.raises(ModelError, match="not an audio file"):
        load_synthesizer(TtsSettings(**server.config(retries=0))).speak("Hi.", Voice(name="ash"))
    with pytest.raises(CannotRun):
        load_recognizer(SttSettings(**server.config())).transcribe(HUM)
