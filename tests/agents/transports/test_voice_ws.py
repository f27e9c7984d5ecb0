import asyncio
import base64
import json
from http import HTTPStatus

import numpy as np
import pytest

from tests.support.calls import Timetable, loud, metrics, tone
from tests.support.wires import PCM, agent_at, call, dial, echo_after, ending, free_port
from vamos.agents.transports.protocol import Format
from vamos.errors import CannotRun
from vamos.record.events import AgentVoice, Note


def spoken_s(log):
    return sum(voice.end - voice.t for voice in log.of(AgentVoice))


@pytest.mark.parametrize(
    ("settings", "frame_bytes"),
    [({}, 960), ({"sample_rate": 16_000}, 640), ({"sample_rate": 8000, "encoding": "mulaw"}, 160)],
)
def test_audio_flows_both_ways_in_the_configured_format(settings, frame_bytes):
    audio = Format(settings.get("encoding", "pcm16"), settings.get("sample_rate", 24_000))
    frames = []

    async def agent(socket):
        while len(frames) < 20:
            frames.append(await socket.recv())
        await socket.send(audio.encode(tone(0.5, audio.rate)))  # and it hangs up at once

    log = call(agent, caller=Timetable((0, 0.3, "Hello.", "request"), end=30), **settings)
    assert {len(frame) for frame in frames} == {frame_bytes}
    heard = audio.decode(b"".join(frames))
    assert loud(heard)
    assert np.abs(np.fft.rfft(heard, audio.rate)).argmax() == pytest.approx(440, abs=3)
    assert spoken_s(log) == pytest.approx(0.5, abs=0.1)


def test_the_json_framing_wraps_audio_and_says_when_the_call_ends():
    kinds = []

    async def agent(socket):
        await socket.send(json.dumps({"type": "transcript", "text": "ignored"}))
        audio = base64.b64encode(PCM.encode(tone(0.2, 24_000))).decode()
        await socket.send(json.dumps({"type": "audio", "audio": audio}))
        async for message in socket:
            event = json.loads(message)
            kinds.append((event["type"], len(base64.b64decode(event.get("audio", "")))))

    log = call(agent, caller=Timetable(end=1), framing="json")
    assert ending(log)[0] == "caller_goodbye"
    assert (set(kinds[:-1]), kinds[-1]) == ({("audio", 960)}, ("end", 0))
    assert spoken_s(log) == pytest.approx(0.2, abs=0.1)


def test_headers_come_from_the_environment_and_loopback_bypasses_any_proxy(monkeypatch):
    monkeypatch.setenv("AGENT_AUTH", "Bearer s3cret-value")
    for name in ("ws_proxy", "http_proxy", "https_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    seen = {}

    async def agent(socket):
        seen.update(socket.request.headers)

    log = call(agent, headers_env={"Authorization": "AGENT_AUTH"})
    assert seen["authorization"] == "Bearer s3cret-value"
    key = seen["x-vamos-tools"].split("/")[3]
    assert len(key) == 32
    assert not any(secret.encode() in log.to_jsonl() for secret in (key, "s3cret"))


@pytest.mark.parametrize(
    ("message", "settings", "cause"),
    [
        (b"\0" * 961, {}, "961 bytes, an odd length"),
        ("<html>", {}, "not a JSON object: '<html>'"),
        ('{"type": "audio", "audio": "AAAA"}', {}, "needs `framing: json`"),
        (b"\0\0", {"framing": "json"}, "a binary frame"),
        ('{"type": "audio", "audio": "?!"}', {"framing": "json"}, "not base64"),
        ('{"type": "audio"}', {"framing": "json"}, "not base64"),
    ],
)
def test_garbage_fails_the_call_with_its_cause(message, settings, cause):
    async def agent(socket):
        await socket.send(message)
        await socket.wait_closed()

    by, detail = ending(call(agent, **settings))
    assert by == "agent_error"
    assert cause in detail


@pytest.mark.parametrize("message", [b"\1\0" * 16_000 * 20, b""], ids=["audio", "empty frames"])
def test_a_flood_fails_the_call(message, monkeypatch):
    monkeypatch.setattr("vamos.agents.transports.websocket._BURST_MESSAGES", 1000)
    monkeypatch.setattr("vamos.agents.transports.websocket._MESSAGES_PER_S", 50)

    async def agent(socket):
        while True:
            for _ in range(1 if message else 500):
                await socket.send(message)
            await asyncio.sleep(0)

    by, detail = ending(call(agent, sample_rate=16_000, limits={"max_dead_air_s": 60}))
    assert by == "agent_error"
    assert "flooded" in detail


def test_silence_a_drop_and_an_error_are_told_apart():
    async def silent(socket):
        await socket.wait_closed()

    async def dies(socket):
        await socket.recv()
        socket.transport.abort()

    async def errs(socket):
        await socket.close(1011, "no model")

    assert ending(call(silent, limits={"max_dead_air_s": 0.3}))[0] == "dead_air"
    lost = call(dies)
    assert (ending(lost)[0], lost.last(Note).text) == ("dropped", "the connection was lost")
    by, detail = ending(call(errs))
    assert (by, "1011" in detail, "no model" in detail) == ("agent_error", True, True)


def test_an_agent_that_has_gone_away_fails_its_call():
    by, detail = ending(dial(url=f"ws://127.0.0.1:{free_port()}/voice?key=hush"))
    assert (by, "nothing is listening" in detail, "hush" in detail) == ("agent_error", True, False)


def test_a_refused_handshake_has_an_owner():
    statuses = [HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS, None, HTTPStatus.FORBIDDEN]

    def gate(socket, request):
        return (status := statuses.pop(0)) and socket.respond(status, "no")

    async def agent(socket):
        pass

    with agent_at(agent, process_request=gate) as url:
        with pytest.raises(CannotRun, match="HTTP 403"):
            dial(url=url)
        assert [ending(dial(url=url))[0] for _ in range(3)] == [
            "harness_fault",
            "dropped",
            "agent_error",
        ]


@pytest.mark.realtime
@pytest.mark.parametrize("wire", ["voice_ws", "twilio"])
def test_a_fixed_delay_is_measured_within_40_ms(wire):
    turns = [(0.2 + 1.4 * turn, 0.3, "Hello?", "request") for turn in range(3)]
    log = call(echo_after(wire, 0.5), wire, Timetable(*turns, end=4.4))
    assert metrics(log)["response_latency_s"] == pytest.approx(0.5, abs=0.04)
