"""WebRTC calls to a bot under Pipecat's own runner."""

import os
from pathlib import Path

import pytest

from tests.support.sip import connected, running
from tests.support.wires import Beeper, dial, echo_delays_s, ending
from vamos.agents.transports.process import reserved_port
from vamos.errors import CannotRun
from vamos.record.events import AgentHeard, ToolCall

pytestmark = pytest.mark.realtime
BOT = Path(__file__).with_name("peers") / "pipecat_bot.py"


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    pytest.importorskip("aiortc")
    python = os.environ.get("PIPECAT_PYTHON") or pytest.skip("needs PIPECAT_PYTHON")
    with reserved_port() as port:
        command = [python, BOT, "-t", "webrtc", "--host", "127.0.0.1", "--port", str(port)]
        with running(command, tmp_path_factory.mktemp("pipecat")):
            connected(port, within_s=120).close()
            yield f"http://127.0.0.1:{port}"


def call(url, caller, level="full", **settings):
    local = {"local_address": "127.0.0.1", "connect_within_s": 30}
    return dial("webrtc", caller, url=url, request_data={"level": level}, **local, **settings)


def test_audio_goes_both_ways(runner):
    log = call(f"{runner}/api/offer", Beeper(beeps=4, after_s=3))
    assert ending(log)[0] == "caller_goodbye"
    assert min(echo_delays_s(log)) > 0.06  # The bot's own jitter buffer is not subtracted.


def test_rtvi_carries_keys_words_and_tool_calls(runner):
    log = call(f"{runner}/api/offer", Beeper(keys="5", after_s=3), tools="reported")
    assert ending(log)[0] == "dropped"
    assert [heard.text for heard in log.of(AgentHeard)] == ["Key 5."]
    (use,) = log.of(ToolCall)
    assert (use.name, use.arguments, use.reported) == ("look_up", {"key": "5"}, True)
    assert {"tools_url", "level"} <= set(use.result["told"])
    assert "Good day." in [getattr(event, "text", None) for event in log]


def test_tools_that_should_be_reported_and_are_hidden_stop_the_run(runner):
    with pytest.raises(CannotRun, match="function_call_report_level"):
        call(f"{runner}/api/offer", Beeper(keys="5", after_s=3), level="none", tools="reported")


def test_a_wrong_path_stops_the_run(runner):
    with pytest.raises(CannotRun, match="40"):
        call(f"{runner}/offer", Beeper())


@pytest.mark.parametrize("named", [[], [("127.0.0.1", 3478)]])
def test_only_a_stun_server_that_is_named_is_asked(monkeypatch, named):
    asked = []

    async def ask(protocol, server):
        asked.append(server)
        raise OSError

    monkeypatch.setattr(pytest.importorskip("aioice.ice"), "server_reflexive_candidate", ask)
    servers = [{"url": f"stun:{host}:{port}"} for host, port in named]
    with reserved_port() as closed, pytest.raises(CannotRun, match="no answer"):
        call(f"http://127.0.0.1:{closed}/api/offer", Beeper(), ice_servers=servers)
    assert set(asked) == set(named)
