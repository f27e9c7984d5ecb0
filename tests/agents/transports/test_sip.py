"""SIP calls to real peers: baresip behind Kamailio, and SIPp."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import soundfile
from pydantic import ValidationError

from tests.support import sip
from tests.support.calls import Timetable, loud
from tests.support.wires import Beeper, dial, echo_delays_s, ending
from vamos.agents.transports.process import reserved_port
from vamos.errors import CannotRun
from vamos.plugins import AGENT_TYPES
from vamos.record.events import AgentVoice, Note, TransportDelay

realtime = pytest.mark.realtime
SipSettings = AGENT_TYPES.load("sip")


@pytest.fixture(autouse=True)
def password(monkeypatch):
    pytest.importorskip("baresip")
    monkeypatch.setenv("SIP_PASSWORD", sip.PASSWORD)


def notes(log, kind):
    return [note.text for note in log.of(Note) if note.kind == kind]


def call_while(script, caller=None, **settings):
    with ThreadPoolExecutor() as pool:
        acting = pool.submit(script)
        log = dial("sip", caller, **settings)
        acting.result()
    return log


@realtime
@pytest.mark.parametrize(("over", "codec"), [("udp", "PCMU"), ("tcp", "PCMA"), ("tls", "PCMU")])
def test_audio_digits_and_headers_pass_a_proxy_that_challenges(tmp_path, over, codec):
    with sip.baresip(tmp_path, codec) as agent, sip.kamailio(tmp_path, agent.port) as uris:
        keys = []

        def script():
            keys.append(agent.until("CALL_DTMF_START")["param"])
            agent.command("sndcode", "7")
            time.sleep(1)
            agent.command("hangup")

        settings = {"password_env": "SIP_PASSWORD", "ca_file": tmp_path / "proxy.pem"}
        log = call_while(script, Beeper(keys="5"), uri=uris[over], **settings)
    assert (ending(log)[0], notes(log, "line_lost")) == ("dropped", [])
    assert (keys, notes(log, "agent_dtmf")) == (["5"], ["7"])
    assert sum(voice.end - voice.t for voice in log.of(AgentVoice)) > 0.5
    assert loud(soundfile.read(next(tmp_path.glob("*-dec.wav")))[0])
    assert "X-Vamos-Tools: http://127.0.0.1:" in (tmp_path / "baresip.log").read_text()


@realtime
def test_a_refer_is_a_transfer_and_is_never_dialled(tmp_path):
    with sip.baresip(tmp_path) as agent:
        target = f"sip:desk@127.0.0.1:{agent.port}"

        def script():
            agent.until("CALL_RTPESTAB")
            agent.command("transfer", target)
            time.sleep(1)
            agent.command("hangup")

        log = call_while(script, uri=f"sip:agent@127.0.0.1:{agent.port}")
    assert (ending(log)[0], notes(log, "transfer")) == ("transfer", [target])
    assert "INVITE sip:desk" not in (tmp_path / "baresip.log").read_text()


@realtime
def test_a_peer_that_vanishes_drops_the_call(tmp_path):
    with sip.baresip(tmp_path) as agent:

        def script():
            agent.until("CALL_RTPESTAB")
            time.sleep(0.5)
            agent.process.kill()

        log = call_while(script, uri=f"sip:agent@127.0.0.1:{agent.port}", rtp_timeout_s=1)
    assert ending(log)[0] == "dropped"
    assert "RTP" in notes(log, "line_lost")[0]


@realtime
def test_a_call_that_the_agent_places_is_answered(tmp_path):
    with sip.baresip(tmp_path) as agent:

        def script():
            while not (asked := tmp_path / "asked").exists() or not asked.read_text():
                time.sleep(0.05)
            agent.command("dial", f"sip:customer@127.0.0.1:{asked.read_text().strip()}")
            agent.until("CALL_CLOSED")

        settings = {"command": "echo {port} > asked", "cwd": tmp_path}
        caller = Timetable(end=1.5)
        log = call_while(script, caller, answer_at="sip:customer@127.0.0.1:{port}", **settings)
    assert ending(log)[0] == "caller_goodbye"
    assert log.of(AgentVoice)


@realtime
def test_calls_at_once_each_hear_their_own_echo_with_no_latency_but_our_buffering(tmp_path):
    with sip.echo(tmp_path) as uri, ThreadPoolExecutor() as pool:
        SipSettings(type="sip", uri=uri, ready_within_s=30).preflight()
        silent = pool.submit(dial, "sip", Timetable(end=2), uri=uri)
        log = dial("sip", Beeper(beeps=4), uri=uri)
    assert ending(silent.result())[0] == ending(log)[0] == "caller_goodbye"
    assert not silent.result().of(AgentVoice)
    assert log.of(AgentVoice)[-1].t > 3  # The other call's BYE did not end this one.
    assert {delay.direction for delay in log.of(TransportDelay)} == {"to_agent", "from_agent"}
    # A sound must fill its first packet before that is sent, which takes 20 ms.
    assert min(echo_delays_s(log)) == pytest.approx(0.02, abs=0.04)


@realtime
@pytest.mark.parametrize(
    ("status", "by", "cause"),
    [
        ("486 Busy Here", "harness_fault", "486"),
        ("503 Service Unavailable", "agent_error", "503"),
        ("480 Temporarily Unavailable", "agent_error", "480"),
        ("180 Ringing", "agent_error", "rang"),
    ],
)
def test_a_call_that_is_not_answered_has_a_cause_and_an_owner(tmp_path, status, by, cause):
    command = sip.sipp(tmp_path, sip.sipp_reply(status), '<pause milliseconds="9000"/>')
    log = dial("sip", uri="sip:agent@127.0.0.1:{port}", command=command, connect_within_s=2)
    assert ending(log)[0] == by
    assert cause in ending(log)[1]


@realtime
def test_a_first_call_that_is_refused_stops_the_run(tmp_path, monkeypatch):
    monkeypatch.setenv("SIP_PASSWORD", "not-the-password")
    with sip.kamailio(tmp_path, 9) as uris, pytest.raises(CannotRun, match="407"):
        dial("sip", uri="sip:agent@127.0.0.1:9", proxy=uris["udp"], password_env="SIP_PASSWORD")


@pytest.mark.parametrize(("certified", "trusted"), [("127.0.0.1", False), ("127.0.0.9", True)])
def test_a_certificate_must_be_trusted_and_name_the_host(tmp_path, certified, trusted):
    with (
        sip.kamailio(tmp_path, 9, certified) as uris,
        pytest.raises(CannotRun, match="certificate"),
    ):
        ca_file = tmp_path / "proxy.pem" if trusted else None
        SipSettings(type="sip", uri=uris["tls"], ca_file=ca_file).preflight()


@pytest.mark.parametrize("over", ["udp", "tcp"])
def test_a_closed_port_is_found_before_the_first_call(over):
    with reserved_port() as port, pytest.raises(CannotRun, match=str(port)):
        uri = f"sip:agent@127.0.0.1:{port};transport={over}"
        SipSettings(type="sip", uri=uri, ready_within_s=0.1).preflight()


@pytest.mark.parametrize(
    ("kind", "module", "settings"),
    [
        ("sip", "baresip", {"uri": "sip:agent@127.0.0.1:{port}"}),
        ("webrtc", "aiortc", {}),
        ("livekit", "livekit.protocol", {}),
    ],
)
def test_a_missing_extra_is_named(monkeypatch, kind, module, settings):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(CannotRun, match=rf"\[{kind}\]"):
        AGENT_TYPES.load(kind)(type=kind, command="agent {port}", **settings).preflight()


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"uri": "agent@127.0.0.1"},
        {"uri": "sip:agent:secret@127.0.0.1"},
        {"uri": "sip:agent@127.0.0.1:70000"},
        {"uri": "sip:agent@127.0.0.1;transport=ws"},
        {"uri": "sip:agent@127.0.0.1:{port}"},
        {"uri": "sip:agent@127.0.0.1", "answer_at": "sip:me@127.0.0.1"},
        {"answer_at": "sip:me@0.0.0.0:5070"},
    ],
)
def test_settings_that_cannot_work_are_refused(settings):
    with pytest.raises(ValidationError):
        SipSettings(type="sip", **settings)
