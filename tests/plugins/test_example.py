"""The example plug-in, installed with pip as a user would."""

import base64
import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.calls import Timetable
from tests.support.wires import MULAW, agent_at, dial, ending
from vamos.audio.frames import RATE
from vamos.audio.resample import Resampler
from vamos.models.load import load_synthesizer
from vamos.record.events import AgentVoice, LineEvent
from vamos.spec.models import TtsSettings, Voice

EXAMPLE = Path(__file__).parents[2] / "examples" / "plugin"
PIPECAT = os.environ.get("PIPECAT_PYTHON") or (
    importlib.util.find_spec("pipecat") and sys.executable
)
SCENARIO = """
caller:
  requests: [{id: hours, say: When do you open?}]
success_conditions:
  - {id: brief, max_words: {limit: 40}}
  - {id: terse, max_words: {limit: 3}}
"""


@pytest.fixture(scope="module")
def vamos(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*pip, "--target", site, EXAMPLE], check=True)
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    return lambda *arguments, cwd=None: subprocess.run(
        [sys.executable, "-m", "vamos", *arguments],
        env=os.environ | {"PYTHONPATH": path},
        cwd=cwd,
        capture_output=True,
        text=True,
    )


@pytest.mark.speech
@pytest.mark.realtime
def test_all_three_parts_are_listed_and_used_in_a_graded_call(vamos, tmp_path):
    assert {"telnyx", "max_words", "words_per_minute"} <= set(vamos("list").stdout.split())
    assert "TelnyxSettings" in json.loads(vamos("schema", "config").stdout)["$defs"]

    greeting = "Thank you for calling, we are open every day from nine until five."
    speech = load_synthesizer(TtsSettings.model_validate({})).speak(greeting, Voice())
    payload = base64.b64encode(MULAW.encode(Resampler(RATE, 8000).process(speech))).decode()
    events = []

    async def agent(socket):
        async for message in socket:
            events.append(json.loads(message))
            if events[-1]["event"] == "start":
                await socket.send(json.dumps({"event": "media", "media": {"payload": payload}}))
                await socket.send(json.dumps({"event": "mark", "mark": {"name": "greeted"}}))
            elif events[-1]["event"] == "mark":
                return

    (tmp_path / "hours.yaml").write_text(SCENARIO)
    with agent_at(agent) as url:
        config = {
            "scenarios": "hours.yaml",
            "agents": {"mine": {"type": "telnyx", "url": url}},
            "max_lateness_ms": 10_000,
            "second_ears": None,
        }
        (tmp_path / "vamos.yaml").write_text(json.dumps(config))
        done = vamos("run", "vamos.yaml", "--out", "run", "--workers", "1", cwd=tmp_path)

    results = list(tmp_path.glob("run/calls/*/result.json"))
    assert len(results) == 1, done.stdout + done.stderr
    result = json.loads(results[0].read_text())
    passed = {condition["id"]: condition["passed"] for condition in result["conditions"]}
    assert (result["agent_type"], passed["brief"], passed["terse"]) == ("telnyx", True, False)
    assert 100 < result["metrics"]["words_per_minute"] < 300
    assert events[1]["start"]["custom_parameters"]["tools_url"].startswith("http://127.0.0.1:")
    assert events[-1]["mark"] == {"name": "greeted"}


@pytest.mark.realtime
@pytest.mark.skipif(not PIPECAT, reason="set PIPECAT_PYTHON to a Python that has pipecat-ai")
def test_pipecat_understands_the_transport_and_is_understood(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    from vamos_example.telnyx import TelnyxSettings

    keys = (2, 0.4, "4#", "answer", {"keys": "4#"})
    log = dial(
        "telnyx",
        Timetable((0.5, 1, "Hello?", "request"), keys, end=4),
        kind=TelnyxSettings,
        command=f"{PIPECAT} {Path(__file__).with_name('pipecat_peer.py')}",
        cwd=tmp_path,
        ready_within_s=150,
    )
    assert ending(log)[0] == "caller_goodbye", ending(log)
    assert json.loads((tmp_path / "seen.json").read_text()) == {
        "provider": "telnyx",
        "from": "+12025550123",
        "digits": "4#",
        "loud_s": pytest.approx(1, abs=0.2),
    }
    assert "clear" in [event.kind for event in log.of(LineEvent)]
    assert sum(voice.end - voice.t for voice in log.of(AgentVoice)) == pytest.approx(2, abs=0.8)
