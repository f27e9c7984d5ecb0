import base64
import json
from urllib.parse import parse_qsl

import pytest
from starlette.responses import Response
from starlette.routing import Route, Router
from twilio.request_validator import RequestValidator, get_signature_algorithm

from tests.support.calls import Timetable
from tests.support.wires import TwilioBot, agent_at, call, dial, ending, in_background
from vamos.agents.transports.twilio import TwilioSettings
from vamos.agents.transports.webhook import signed
from vamos.errors import CannotRun
from vamos.record.events import AgentVoice, LineEvent, Note
from vamos.world.gateway.server import listen, serving


def test_a_stream_has_twilios_shape_from_connected_to_stop():
    events = []

    async def agent(socket):
        bot = TwilioBot(socket)
        await bot.until("stop")
        events.extend(bot.events)

    caller = Timetable((0.2, 0.2, "4#", "answer", {"keys": "4#"}), end=1)
    call(agent, "twilio", caller, parameters={"tenant": "acme", "api": "{tools_url}?v={1}"})
    connected, start, *middle, stop = events
    assert connected == {"event": "connected", "protocol": "Call", "version": "1.0.0"}
    assert [e["sequenceNumber"] for e in events[1:]] == [str(n) for n in range(1, len(events))]
    assert {e["streamSid"] for e in events[1:]} == {start["start"]["streamSid"]}
    assert start["start"]["mediaFormat"] == {
        "encoding": "audio/x-mulaw",
        "sampleRate": 8000,
        "channels": 1,
    }
    given = start["start"]["customParameters"]
    assert (given["tenant"], given["api"]) == ("acme", given["tools_url"] + "?v={1}")
    media = [e["media"] for e in middle if e["event"] == "media"]
    assert [(m["chunk"], m["timestamp"]) for m in media[:2]] == [("1", "0"), ("2", "20")]
    assert base64.b64decode(media[0]["payload"]) == b"\xff" * 160
    assert [e["dtmf"] for e in middle if e["event"] == "dtmf"] == [
        {"track": "inbound_track", "digit": digit} for digit in "4#"
    ]
    assert stop["stop"] == {key: start["start"][key] for key in ("accountSid", "callSid")}


def test_marks_come_back_on_play_out_and_clear_returns_the_rest():
    names, frames_by_mark = [], []

    async def agent(socket):
        bot = TwilioBot(socket)
        await bot.until("start")
        for name, seconds in [("idle", 0), ("played", 0.6), ("cut", 20), ("never", 20)]:
            await bot.play(seconds)
            await bot.send("mark", name=name)
        for _ in range(4):
            names.append((await bot.until("mark"))["mark"]["name"])
            frames_by_mark.append(sum(e["event"] == "media" for e in bot.events))
            if names[-1] == "played":
                await bot.send("clear")
        await bot.send("clear")  # with nothing queued, this is no flush

    log = call(agent, "twilio")
    assert names == ["idle", "played", "cut", "never"]
    assert frames_by_mark[1] - frames_by_mark[0] >= 20
    assert 0.5 < sum(voice.end - voice.t for voice in log.of(AgentVoice)) < 10
    assert [event.kind for event in log.of(LineEvent)] == ["clear"]


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"event": "media", "media": {"payload": "/w=="}, "streamSid": "MZ0"}, "streamSid"),
        ({"event": "media", "media": []}, "without `media.payload`"),
        ({"event": "media", "media": {"payload": 7}}, "not base64"),
        ({"event": "mark"}, "without `mark.name`"),
    ],
)
def test_what_twilio_would_discard_fails_the_call(event, cause):
    async def agent(socket):
        start = await TwilioBot(socket).until("start")
        await socket.send(json.dumps({"streamSid": start["streamSid"]} | event))
        await socket.wait_closed()

    by, detail = ending(call(agent, "twilio"))
    assert (by, cause in detail) == ("agent_error", True)


def test_the_signature_is_that_of_twilios_own_example(monkeypatch):
    monkeypatch.setenv("TOKEN", "12345")
    settings = TwilioSettings(type="twilio", url="ws://127.0.0.1/ws", auth_token_env="TOKEN")
    form = {"CallSid": "CA1234567890ABCDE", "Digits": "1234", "To": "+18005551212"}
    form |= dict.fromkeys(("From", "Caller"), "+14158675309")
    assert signed(settings, "https://mycompany.com/myapp.php?foo=1&bar=2", form) == {
        "X-Twilio-Signature": "RSOYDt4T1cUTdK1PDd93/VVr8B8="
    }


def call_through_webhook(twiml, **settings):
    """What the webhook and then the stream were sent."""
    seen = {}

    async def webhook(request):
        seen["form"] = dict(parse_qsl((await request.body()).decode()))
        seen["webhook_headers"] = request.headers
        return Response(twiml.replace("ORIGIN", origin), media_type="text/xml")

    async def agent(socket):
        seen["path"], seen["stream_headers"] = socket.request.path, socket.request.headers
        seen["start"] = (await TwilioBot(socket).until("start"))["start"]

    listener = listen("127.0.0.1")
    seen["url"] = f"http://127.0.0.1:{listener.getsockname()[1]}/incoming"
    app = Router([Route("/incoming", webhook, methods=["POST"])])
    with in_background(lambda: serving(app, listener)), agent_at(agent) as url:
        origin = url.removesuffix("/voice")
        settings = {key: value.replace("ORIGIN", origin) for key, value in settings.items()}
        dial("twilio", webhook_url=seen["url"], **settings)
    return seen


def stream(url):
    parameter = '<Parameter name="session" value="a&amp;b"/>'
    return f'<Response><Connect><Stream url="{url}">{parameter}</Stream></Connect></Response>'


def twilio_accepts(url, form, headers):
    algorithm = get_signature_algorithm(headers.get("X-Twilio-Webhooks-Signature-Settings"))
    return RequestValidator("12345").validate(url, form, headers["X-Twilio-Signature"], algorithm)


@pytest.mark.parametrize("key", [{}, {"shared_key_id": "webhooks_sharedkey_1"}])
def test_twilios_validator_accepts_both_requests_at_their_public_addresses(monkeypatch, key):
    monkeypatch.setenv("TOKEN", "12345")
    named = "wss://agent.invalid/media/7"
    settings = {"url": "ORIGIN", "public_url": "https://agent.invalid", "auth_token_env": "TOKEN"}
    seen = call_through_webhook(stream(f"{named}?session=1"), **settings, **key)
    assert twilio_accepts("https://agent.invalid/incoming", seen["form"], seen["webhook_headers"])
    assert twilio_accepts(named, {}, seen["stream_headers"])
    assert not twilio_accepts(named.replace("wss", "ws"), {}, seen["stream_headers"])
    assert seen["path"] == "/media/7"


def test_an_event_that_twilio_lacks_is_noted_once():
    async def agent(socket):
        bot = TwilioBot(socket)
        await bot.until("start")
        for _ in range(2):
            await bot.send("transcript")
        await bot.until("stop")

    log = call(agent, "twilio", Timetable(end=1))
    assert [note.kind for note in log.of(Note)] == ["twilio"]


def test_a_signed_webhook_names_the_stream_and_its_parameters(monkeypatch):
    monkeypatch.setenv("TOKEN", "12345")
    seen = call_through_webhook(stream("ORIGIN/media/7"), auth_token_env="TOKEN")
    assert twilio_accepts(seen["url"], seen["form"], seen["webhook_headers"])
    assert seen["start"]["callSid"] == seen["form"]["CallSid"]
    assert (seen["path"], seen["start"]["customParameters"]["session"]) == ("/media/7", "a&b")


def test_twiml_cannot_send_a_call_to_a_host_that_the_config_does_not_name():
    elsewhere = stream("wss://agent.invalid/media/7")
    with pytest.raises(CannotRun, match=r"names agent\.invalid"):
        call_through_webhook(elsewhere)
    assert call_through_webhook(elsewhere, url="ORIGIN")["path"] == "/media/7"
    with pytest.raises(CannotRun, match="no TwiML"):
        call_through_webhook("<Response><Say>Hi")
