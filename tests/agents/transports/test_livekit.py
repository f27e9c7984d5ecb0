"""Calls to an unchanged LiveKit agent file, through LiveKit's console mode."""

import os
import sys
from pathlib import Path

import pytest
from pydantic import ValidationError

from tests.support.calls import Timetable
from tests.support.wires import dial, ending
from vamos.errors import CannotRun
from vamos.grading.metrics.timeline import Timeline
from vamos.record.events import AgentHeard, AgentVoice, Note, ToolCall

pytestmark = pytest.mark.realtime
pytest.importorskip("livekit.protocol")
AGENT = Path(__file__).with_name("peers") / "livekit_agent.py"


def test_a_turn_brings_audio_transcripts_and_tool_calls(tmp_path):
    python = os.environ.get("LIVEKIT_PYTHON") or pytest.skip("needs LIVEKIT_PYTHON")
    command = f"{python} -m livekit.agents console {AGENT} --connect-addr 127.0.0.1:{{port}}"
    caller = Timetable((3, 0.5, "Is Friday free?", "request"), end=20)
    settings = {"cwd": tmp_path, "tools": "reported", "ready_within_s": 150}
    log = dial("livekit", caller, folder=tmp_path, command=command, **settings)
    assert [heard.text for heard in log.of(AgentHeard)] == ["Is Friday free?"]
    (use,) = log.of(ToolCall)
    assert (use.name, use.arguments) == ("look_up", {"day": "Friday"})
    assert use.result == {"ok": True, "day": "Friday"}
    assert sum(voice.end - voice.t for voice in log.of(AgentVoice)) == pytest.approx(1, abs=0.2)
    # LiveKit reports its words only once it has been told that they were played.
    assert "Friday is free." in [getattr(event, "text", None) for event in log]
    assert ending(log)[0] == "dropped"
    assert "line_lost" not in [note.kind for note in log.of(Note)]
    assert not Timeline(log).shows_yielding


def test_another_protocol_is_the_agents_fault():
    script = "import socket; s = socket.create_connection(('127.0.0.1', {port}))"
    script += "; s.sendall(b'GET / HTTP/1.1'); __import__('time').sleep(20)"
    assert ending(dial("livekit", command=f'{sys.executable} -c "{script}"'))[0] == "agent_error"


def test_a_command_that_fails_stops_the_run():
    with pytest.raises(CannotRun, match="no agent"):
        dial("livekit", command="echo no agent for {port}; exit 1")


def test_a_command_is_needed():
    with pytest.raises(ValidationError, match="connect-addr"):
        dial("livekit")
