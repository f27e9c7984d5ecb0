"""A fast model holds the floor while a slow one reasons and calls tools."""

import pytest

from tests.support.cascade import ScriptedChat, call, played, says
from tests.support.chat_server import tool_call
from vamos.record.events import AgentSpeech, ModelCall, ToolCall
from vamos.spec.tool_faults import ToolFault

ASKS = says(1, "Book a slot")
BOOK = tool_call("book", {"day": "Friday"})
LONG = "We have room on one day and on the next day and on the day after that."


def slow(latency_s):
    return {"base_url": "http://127.0.0.1:1/v1", "model": "unused", "latency_s": latency_s}


def test_the_talker_answers_sooner_and_the_thinker_extends_its_words():
    alone = call(ScriptedChat("It is booked."), ASKS, llm=slow(2))
    thinker = ScriptedChat("It is booked.")
    log = call(thinker, ASKS, llm=slow(2), talker=ScriptedChat("Let me see."))
    assert played(log) == ["Let me see.", "It is booked."]
    assert alone.of(AgentSpeech)[1].t - log.of(AgentSpeech)[1].t == pytest.approx(1.8, abs=0.05)
    assert ("assistant", "Let me see.") in thinker.history
    assert {use.stage for use in log.of(ModelCall)} == {"stt", "talker", "llm", "tts"}


@pytest.mark.parametrize("audio", [True, False])
def test_a_correction_cuts_the_talker_off_in_mid_sentence(audio):
    thinker = ScriptedChat(BOOK, "[correction] Sorry, only Friday is free.", "[nothing]")
    talker = ScriptedChat(LONG, "Good.")
    log = call(thinker, ASKS, says(12, "Fine by me"), llm=slow(1), talker=talker, audio=audio)
    begun, correction, last = played(log)
    assert LONG.startswith(begun) and 4 <= len(begun.split()) <= 9
    assert (correction, last) == ("Sorry, only Friday is free.", "Good.")
    spoken = [text for role, text in thinker.history if role == "assistant"]
    assert spoken == ["Hi.", begun, correction, "Good."]


def test_a_barge_in_during_a_tool_call_is_answered_at_once_and_the_result_is_kept():
    thinker = ScriptedChat(BOOK, "Yes, it is booked.")
    talker = ScriptedChat("Let me see.", "I am still on it.", "Bear with me.")
    faults = [ToolFault(tool="book", delay_s=8)]
    log = call(thinker, ASKS, says(5, "Did it work"), talker=talker, tool_faults=faults)
    [use], reassurance = log.of(ToolCall), log.of(AgentSpeech)[2]
    assert played(log) == [
        "Let me see.",
        "I am still on it.",
        "Bear with me.",
        "Yes, it is booked.",
    ]
    assert use.t < 5 and reassurance.end < use.end
    seen = talker.requests[1][-1]["content"]
    assert 'book({"day": "Friday"}): (still running)]\nDid it work' in seen
    assert thinker.history[2:6] == [
        ("assistant", "Let me see."),
        ("tool", '{"ok": true}'),
        ("user", "Did it work"),
        ("assistant", "I am still on it. Bear with me."),
    ]


@pytest.mark.parametrize(
    ("verdict", "words", "yields"),
    [
        ("YIELD", "Okay", True),
        ("Continue.", "Put the kettle on", False),
        ("Perhaps", "Wait a moment", True),
        ("Perhaps", "Okay", False),
    ],
)
def test_the_talker_decides_whether_to_yield_from_what_it_has_played(verdict, words, yields):
    talker = ScriptedChat(LONG, verdict, "Yes?")
    log = call(ScriptedChat("[nothing]"), ASKS, says(4.2, words), talker=talker)
    heard = log.of(AgentSpeech)[1].text
    assert heard and LONG.startswith(heard) and heard != LONG
    question = talker.requests[1][-1]["content"]
    assert f'heard: "{heard}". You have yet to say: "{LONG[len(heard) + 1 :]}"' in question
    assert played(log)[1:] == (["Yes?"] if yields else [LONG])


def test_a_thinker_with_nothing_to_add_to_a_silent_talker_is_asked_again():
    log = call(ScriptedChat("[nothing]", "Which day?"), ASKS, talker=ScriptedChat(""))
    assert played(log) == ["Which day?"]
