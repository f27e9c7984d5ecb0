"""A transport with no WebSocket and no address: the agent connects to the harness over TCP."""

import asyncio
import sys
from collections import deque
from contextlib import asynccontextmanager

import pytest

from tests.support.wires import Beeper, dial, echo_delays_s, ending
from vamos.agent_types import ConnectionLost, Format, Transport, TransportSettings
from vamos.record.events import AgentHeard, AgentVoice, CallerSpeech, Note, ToolCall, TransportDelay

pytestmark = pytest.mark.realtime

AGENT = """
import socket, sys
with socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as harness:
    assert len(harness.makefile("rb").read(3200)) == 3200
    harness.sendall("\\n".join([*sys.argv[2:], ""]).encode())
    harness.shutdown(socket.SHUT_WR)
    while harness.recv(4096):
        pass
"""


class LinesSettings(TransportSettings):
    def transport(self, line):
        return Lines(line)


class Lines(Transport):
    format, delay_s = Format("pcm16", 8000), 0.085

    def __init__(self, line):
        self.line, self.arrivals = line, asyncio.Queue()

    @asynccontextmanager
    async def listening(self, handshake):
        server = await asyncio.start_server(
            lambda *ends: self.arrivals.put_nowait(ends), "127.0.0.1", handshake.port
        )
        try:
            yield
        finally:
            server.close()

    async def connect(self, handshake):
        self.reader, self.writer = await asyncio.wait_for(self.arrivals.get(), 20)

    def send_audio(self, data):
        self.writer.write(data)

    async def receive(self):
        async for text in self.reader:
            match text.decode().strip().split("="):
                case ["tone"]:
                    await self.line.play((b"\x00\x10" * 16 + b"\x00\xf0" * 16) * 125, self.format)
                    await self.line.drain()
                case ["tool", name]:
                    self.line.tool_called(name, {"day": "Friday"}, {"ok": True})
                case ["bye"]:
                    return
                case [method, value]:
                    getattr(self.line, method)(value)
        raise ConnectionLost

    async def close(self):
        self.writer.close()


def call(folder, script):
    (folder / "agent.py").write_text(AGENT)
    command = f"{sys.executable} agent.py {{port}} {script}"
    return dial("lines", kind=LinesSettings, command=command, cwd=folder, tools="reported")


def test_audio_signalling_and_reports_reach_the_log(tmp_path):
    log = call(tmp_path, "tone heard=Hi said=Hello dtmf=5 tool=look transfer=sip:desk bye")
    assert ending(log)[0] == "transfer"
    assert sum(voice.end - voice.t for voice in log.of(AgentVoice)) == pytest.approx(0.5, abs=0.15)
    assert [heard.text for heard in log.of(AgentHeard)] == ["Hi"]
    assert log.last(TransportDelay).delay_s == 0.085
    assert log.of(ToolCall)[0].name == "look"
    assert {note.kind: note.text for note in log.of(Note)}.items() >= {
        "agent_transcript": "Hello",
        "agent_dtmf": "5",
        "transfer": "sip:desk",
    }.items()


def test_an_agent_that_vanishes_is_noted(tmp_path):
    assert "line_lost" in [note.kind for note in call(tmp_path, "").of(Note)]


class LiveSettings(TransportSettings):
    def transport(self, line):
        return LiveEcho(line)


class LiveEcho(Transport):
    """Holds audio for 100 ms each way, and delivers its first half second in one burst."""

    format = Format("pcm16", 16_000)

    def __init__(self, line):
        self.line, self.held, self.sent = line, deque(), 0

    async def connect(self, handshake):
        self.line.sending_takes(0.1)

    def send_audio(self, data):
        self.held.append(self.format.decode(data))
        self.sent += 1
        while self.sent > 35 and len(self.held) > 10:
            self.line.play_live(self.held.popleft(), self.format.rate, held_s=0.1)

    async def receive(self):
        await asyncio.Future()

    async def close(self):
        pass


def test_a_live_stream_recovers_from_a_burst_and_its_buffering_is_no_latency():
    log = dial("live", Beeper(beeps=2, after_s=2), kind=LiveSettings)
    assert log.of(AgentVoice)[-1].t - log.of(CallerSpeech)[-1].t == pytest.approx(0.27, abs=0.08)
    assert min(echo_delays_s(log)) == pytest.approx(0.02, abs=0.04)
