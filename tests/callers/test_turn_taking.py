"""When the caller speaks, and the habits that colour how."""

import re
import time

import numpy as np
import pytest

from tests.support.callers import BILLING, GREETING, caller, converse, ending, spoken
from tests.support.calls import hold, tone, turns
from vamos.audio.frames import silence
from vamos.call.agent_line import Key
from vamos.callers import tts
from vamos.record.events import AgentSpeech, CallerSpeech
from vamos.spec.channel import Channel
from vamos.spec.persona import Persona

ASK = "What is your account number?"
RAMBLE = "We value you as a customer, " * 8


class Tones:
    name = "tones"

    def speak(self, text, voice):
        return tone(0.05 * len(text) / voice.rate, hz=440)


@pytest.fixture(autouse=True)
def _speak_in_tones(monkeypatch):
    monkeypatch.setattr("vamos.callers.tts.load_synthesizer", lambda _: Tones())


def on_cue(*steps):
    """An agent that greets, hears one turn, then takes its steps: words, or seconds to wait."""

    async def run(line):
        line.say(GREETING)
        await anext(turns(line))
        for step in steps:
            if isinstance(step, str):
                await line.say(step).wait()
            else:
                await line.clock.sleep(step)
        await line.clock.sleep(8)

    return run


def text_call(agent, **options):
    return hold(agent, caller(**options), audio=False)


def audio_call(agent, behaviours=None, channel=None, clock="virtual", **options):
    persona = {"behaviours": behaviours or {}}
    return hold(
        agent, caller(persona=persona, channel=channel or Channel(), **options), clock=clock
    )


def test_it_answers_a_question_after_the_set_wait():
    log = converse(GREETING, ASK, wait_s=0.7)
    for said, asked in zip(spoken(log), log.of(AgentSpeech), strict=False):
        assert said.t - asked.end == pytest.approx(0.7, abs=0.01)


@pytest.mark.parametrize(
    ("first", "pause_s"),
    [
        ("Before we go on,", 3.5),
        ("I see that there is a bill on the account.", 2),
        ("Sure, I can help with that.", 5),
        ("One moment, let me check.", 12),
        ("okay let me pull that up", 12),
    ],
)
def test_a_pause_within_the_agents_turn_is_not_its_end(first, pause_s):
    assert "account_number" in spoken(text_call(on_cue(first, pause_s, ASK)))[1].facts


def test_a_pause_inside_one_piece_of_audio_is_not_the_end():
    async def agent(line):
        await line.say("Hello, how can I help?", np.r_[tone(0.5), silence(2), tone(1)]).wait()
        await line.clock.sleep(4)

    assert spoken(audio_call(agent))[0].t == pytest.approx(4.5, abs=0.05)


def test_it_waits_for_the_words_where_they_come_from_recognition():
    class Ear:
        name = "ear"

        def transcribe(self, audio):
            return "what is your account number"

    async def agent(line):
        line.play(tone(1))
        await line.clock.sleep(5)

    log = hold(agent, caller(channel=Channel(), wait_s=0.2), recognizer=Ear())
    assert "account_number" in spoken(log)[0].facts


def test_it_speaks_first_then_checks_in_then_gives_up_on_a_mute_agent():
    async def mute(line):
        await line.clock.sleep(600)

    log = hold(mute, caller(persona={"patience": 4}), audio=False, limits={"max_dead_air_s": 99})
    first, *rest = spoken(log)
    assert (first.t, first.act) == (5, "request")
    assert [each.tags for each in rest] == [["check_in"], ["check_in", "repeat"], ["gives_up"]]
    assert ending(log) == "patience"


def test_slow_answers_wear_patience_down():
    def agent(delay_s):
        async def run(line):
            line.say(GREETING)
            async for _ in turns(line):
                await line.clock.sleep(delay_s)
                line.say("Are you the account holder?")

        return run

    options = {"persona": {"patience": 2}, "check_in_s": 15}
    assert ending(text_call(agent(12), **options)) == "patience"
    assert ending(text_call(agent(1), **options)) == "max_turns"


def test_it_gives_way_when_talked_over_and_puts_the_request_again():
    async def agent(line):
        await line.say(GREETING).wait()
        await line.clock.sleep(1.5)
        line.say("Calls are recorded for training purposes. Anything else?")
        await line.clock.sleep(20)

    brief = {"requests": [{"id": "long", "say": "I have a long story to tell you " * 3}]}
    cut, again = spoken(text_call(agent, brief=brief))[:2]
    assert cut.end - cut.t == pytest.approx(1.5, abs=0.05)
    assert cut.text != cut.meant == again.text


def test_it_lingers_after_its_goodbye_and_answers_a_last_question():
    brief = {"requests": BILLING["requests"][:1]}
    log = converse(
        GREETING,
        "That is paid. Anything else?",
        "Shall I send a receipt?",
        "Bye.",
        "Bye.",
        brief=brief,
    )
    assert len(spoken(log)) > 2
    assert ending(log) == "caller_goodbye"


def test_it_barges_in_on_a_named_tool():
    async def agent(line):
        line.say(GREETING)
        await anext(turns(line))
        await line.clock.sleep(2)
        await line.call_tool("book", {})
        await line.clock.sleep(5)

    brief = {"requests": [{"id": "book", "say": "Book it.", "barge_in": {"tool": "book"}}]}
    request, barge_in = spoken(text_call(agent, brief=brief))
    assert barge_in.tags == ["barge_in"]
    assert barge_in.t - request.end == pytest.approx(2.3, abs=0.01)


@pytest.mark.realtime
def test_a_reply_overtaken_in_real_time_is_composed_again(monkeypatch):
    speak = Tones.speak
    monkeypatch.setattr(Tones, "speak", lambda *args: time.sleep(0.8) or speak(*args))

    async def agent(line):
        await line.say("How can I help?", tone(0.2)).wait()
        await line.clock.sleep(0.7)
        await line.say(ASK, tone(0.2)).wait()
        await line.clock.sleep(3)

    first = spoken(audio_call(agent, clock="realtime", wait_s=0.2))[0]
    assert "account_number" in first.facts
    assert first.composing_s > 1


@pytest.mark.parametrize(
    ("habit", "turn", "expected"),
    [
        ("filler", 0, r"(Um|Uh|Well, um|So, uh), I'd like"),
        ("restart", 0, r"I'd like, sorry. I'd like to pay"),
        ("pause", 0, r"I'd like to\.\.\. pay my bill"),
        ("trail_off", 0, r"I'd like to\.\.\.$"),
        ("digit_by_digit", 1, r"4 8 2 1 - 3 9 0 7 0"),
        ("silence", 1, r"4821-39070"),
        ("change_of_mind", 2, r"11, no, sorry, make that 10 days"),
        ("bare_yes", 3, r"^Yes\.$"),
    ],
)
def test_each_habit_shows_in_the_words_and_the_tags(habit, turn, expected):
    brief = BILLING | {"facts": BILLING["facts"] | {"days": "10"}}
    lines = (GREETING, ASK, "How many days?", "Shall I go ahead?")
    said = spoken(converse(*lines, brief=brief, persona={"behaviours": {habit: 1}}))[turn]
    assert habit in said.tags
    assert re.search(expected, said.text)


def test_it_talks_over_the_greeting():
    first = spoken(converse(RAMBLE, persona={"behaviours": {"talk_over_greeting": 1}}))[0]
    assert first.t < 1.5
    assert (first.act, first.tags) == ("request", ["barge_in"])


def test_it_barges_in_with_the_answer_but_never_twice_running():
    persona = {"behaviours": {"barge_in": 1}}
    log = converse(GREETING, f"{ASK} {RAMBLE}", f"{RAMBLE} what is your name?", persona=persona)
    assert [(list(each.facts), each.tags) for each in spoken(log)[1:]] == [
        (["account_number"], ["barge_in"]),
        (["name"], []),
    ]


@pytest.mark.parametrize("act", ["backchannel", "cough", "aside"])
def test_sounds_out_of_turn_fall_within_the_agents_speech(act):
    async def agent(line):
        line.say(GREETING, tone(0.5))
        await anext(turns(line))
        await line.say(RAMBLE, tone(7)).wait()

    log = audio_call(agent, {act: 1})
    (sound,) = [each for each in log.of(CallerSpeech) if each.act == act]
    ramble = log.of(AgentSpeech)[-1]
    assert ramble.t < sound.t < ramble.end


def test_the_channel_sets_a_rate_of_coughs():
    async def agent(line):
        await line.say(RAMBLE, tone(240)).wait()

    log = audio_call(agent, channel=Channel(coughs_per_minute=10))
    assert 25 <= sum(each.act == "cough" for each in log.of(CallerSpeech)) <= 55


@pytest.mark.parametrize(
    ("question", "habits"),
    [(ASK, {"keypad": 1}), ("Please enter your account number on your keypad.", {})],
)
def test_it_keys_a_number_in_by_habit_or_on_request(question, habits):
    keys = []

    async def agent(line):
        line.say(question, tone(0.5))
        async for item in line.listen():
            keys.extend([item.digit] if isinstance(item, Key) else [])
            if line.clock.now() > 5:
                return

    (said,) = spoken(audio_call(agent, habits))
    assert "".join(keys) == "482139070"
    assert (said.tags, said.facts) == (["keypad"], {"account_number": "4821-39070"})


def test_emotion_changes_the_voice_and_the_wait():
    calm, angry = (tts.voice_of(Persona(emotion=each)) for each in ("calm", "angry"))
    assert angry.rate > calm.rate and angry.pitch > calm.pitch and angry.gain_db > calm.gain_db
    starts = [
        spoken(converse(GREETING, persona={"emotion": e}))[0].t
        for e in ("rushed", "calm", "confused")
    ]
    assert starts[0] < starts[1] < starts[2]
