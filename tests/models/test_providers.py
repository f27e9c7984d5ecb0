"""STT and TTS providers from another package, found as an installed one would be."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.project import write_project
from vamos.record.events import AgentSpeech
from vamos.record.log import Log
from vamos.spec.models import SttSettings, TtsSettings

PLUGIN = '''
import numpy as np
from vamos.spec.models import SttSettings, TtsSettings

class Parrot(SttSettings):
    """Hears the same words every time."""
    words: str
    def engine(self, terms): return Engine(self)

class Hum(TtsSettings):
    """Hums."""
    hertz: int = 200
    def engine(self, voice): return Engine(self)

class Unfinished(SttSettings):
    pass

class Engine:
    def __init__(self, settings): self.name, self.settings = settings.provider, settings
    def identity(self, voice=None): return self.settings.model_dump()
    def transcribe(self, audio): return self.settings.words
    def render(self, sentence, voice, speed):
        return np.sin(np.arange(8000, dtype="f4") / 8000 * 6.28 * self.settings.hertz), 8000
'''
ENTRY_POINTS = """
[vamos.stt]
parrot = acme:Parrot
unfinished = acme:Unfinished
lost = acme:Lost
[vamos.tts]
hum = acme:Hum
"""
HUM = {"provider": "hum", "hertz": 300, "latency_s": 0.1}
PARROT = {"provider": "parrot", "words": "pieces of eight"}


@pytest.fixture
def vamos(tmp_path):
    info = tmp_path / "site" / "acme_speech-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: acme-speech\nVersion: 1\n")
    (info / "entry_points.txt").write_text(ENTRY_POINTS)
    (info.parent / "acme.py").write_text(PLUGIN)
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(info.parent), *sys.path])}
    return lambda *words: subprocess.run(
        [sys.executable, "-m", "vamos", *map(str, words)], env=env, capture_output=True, text=True
    )


def project(folder, ears):
    agents = {"oracle": {"type": "oracle", "tts": HUM}}
    audio = {"hearing": "audio", "channels": "clean", "second_ears": False, "max_duration_s": 10}
    return write_project(folder, agents=agents, caller={"tts": HUM}, ears=ears, **audio)


@pytest.mark.speech  # for the VAD
def test_a_call_is_spoken_and_heard_by_plugins_and_their_settings_are_stored(tmp_path, vamos):
    done = vamos("run", project(tmp_path, PARROT), "--out", tmp_path / "run", "--workers", 1)
    assert done.returncode == 0, done.stderr
    [events] = tmp_path.glob("run/calls/*/events.jsonl")
    assert {turn.text for turn in Log.read(events).of(AgentSpeech)} == {"pieces of eight"}
    config = json.loads((tmp_path / "run" / "run.json").read_text())["config"]
    assert config["ears"].items() >= PARROT.items()
    assert config["caller"]["tts"].items() >= HUM.items()


@pytest.mark.parametrize(
    ("ears", "named"),
    [
        ({"provider": "parot"}, "'parrot'"),
        ({"provider": "parrot", "word": "x"}, "'words'"),
        ({"provider": "lost"}, "acme-speech"),
        pytest.param({"provider": "unfinished"}, "acme-speech", marks=pytest.mark.speech),
    ],
)
def test_a_mistake_names_its_cause(tmp_path, vamos, ears, named):
    done = vamos("run", project(tmp_path, ears), "--out", tmp_path / "run", "--workers", 1)
    assert (done.returncode, named in done.stderr) == (2, True), done.stderr
    assert "Traceback" not in done.stderr


def test_providers_are_listed_and_in_the_schema(vamos):
    listed = vamos("list").stdout
    assert all(words in listed for words in ("Hears the same words", "Hums.", "whisper", "piper"))
    kinds = json.loads(vamos("schema", "config").stdout)["$defs"]
    assert kinds["Hum"]["properties"]["hertz"]["default"] == 200


@pytest.mark.parametrize(("kind", "local"), [(SttSettings, "whisper"), (TtsSettings, "piper")])
def test_a_built_in_provider_follows_from_the_other_keys_and_is_not_stored(kind, local):
    endpoint = {"base_url": "http://127.0.0.1:1/v1", "model": "m"}
    for provider, keys in [(local, {}), ("openai", endpoint)]:
        settings = kind(provider=provider, **keys)
        assert "provider" not in settings.model_dump()
        assert kind.model_validate(settings.model_dump()) == settings == kind(**keys)
    with pytest.raises(ValueError, match="base_url"):
        kind(provider=local, **endpoint)
