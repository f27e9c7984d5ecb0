"""Each behaviour occurs with the LLM caller too, and in the calls of some built-in persona."""

import json

import pytest

from tests.callers.test_turn_taking import RAMBLE, Tones
from tests.support import chat_server as wire
from tests.support.callers import BILLING, caller
from tests.support.calls import hold, tone, turns
from vamos.record.events import CallerSpeech
from vamos.spec import catalog
from vamos.spec.channel import Channel
from vamos.spec.persona import Behaviours, Persona
from vamos.spec.reader import load

BRIEF = BILLING | {"facts": BILLING["facts"] | {"days": "10"}}
SOUNDS = {"backchannel", "cough", "aside", "keypad"}
EXCHANGES = {
    f"{RAMBLE} how can I help?": ("I would like to pay my bill.", "request"),
    f"What is your account number? {RAMBLE} so what is it?": ("My number is 4821-39070.", "answer"),
    "How many days?": ("I need 10 days.", "answer"),
    "Shall I go ahead?": ("Yes, please do that.", "yes"),
}


@pytest.fixture(autouse=True)
def _speak_in_tones(monkeypatch):
    monkeypatch.setattr("vamos.callers.tts.load_synthesizer", lambda _: Tones())


async def clerk(line):
    heard = turns(line, silence_s=1.5)
    for text in EXCHANGES:
        line.clear()
        line.say(text, tone(len(text) / 50) if line.audio else None)
        await anext(heard)


def model(request):
    replies = sum(each["role"] == "assistant" for each in request["messages"])
    say, act = list(EXCHANGES.values())[min(replies, len(EXCHANGES) - 1)]
    return json.dumps({"say": say, "act": act, "request": "pay"})


def shows(behaviour, persona, seed=1, **settings):
    audio = behaviour in SOUNDS
    played = caller(BRIEF, persona, channel=Channel(audio=audio), seed=seed, **settings)
    first, *rest = hold(clerk, played, audio=audio).of(CallerSpeech)
    if behaviour == "talk_over_greeting":
        return "barge_in" in first.tags
    lines = rest if behaviour == "barge_in" else [first, *rest]
    return any(behaviour in (each.act, *each.tags) for each in lines)


@pytest.mark.parametrize("behaviour", Behaviours.model_fields)
def test_the_llm_caller_has_it(behaviour):
    with wire.ChatServer(model) as server:
        assert shows(behaviour, {"behaviours": {behaviour: 1}}, type="llm", llm=server.settings())


def test_a_channel_can_put_a_cough_inside_an_utterance():
    plain, coughing = (
        hold(clerk, caller(BRIEF, {}, channel=Channel(cough_in_speech=share))).of(CallerSpeech)[0]
        for share in (0, 1)
    )
    assert (plain.tags, coughing.tags, coughing.act) == ([], ["cough"], "request")
    assert coughing.end - coughing.t > plain.end - plain.t + 0.15


@pytest.mark.parametrize("behaviour", Behaviours.model_fields)
def test_a_built_in_persona_has_it(behaviour):
    personas = (load(path, Persona) for path in catalog.files_in(catalog.PERSONAS).values())
    keenest = max(personas, key=lambda persona: getattr(persona.behaviours, behaviour))
    assert any(shows(behaviour, keenest, seed) for seed in range(12))
