"""The cascade's turn-taking, with tones for speech."""

import pytest

from tests.support.cascade import ScriptedChat, call, played, says
from tests.support.chat_server import tool_call
from vamos.audio.frames import TICK_S
from vamos.record.events import AgentHeard, AgentSpeech, ModelCall, ToolCall
from vamos.spec.tool_faults import ToolFault

FIRST = "One two three four five six seven eight nine ten."
LONG = f"{FIRST} And then some more."
ASKS = says(1, "Book a slot")
both_lines = pytest.mark.parametrize("audio", [True, False], ids=["audio", "text"])


def test_a_reply_comes_after_the_endpoint_and_each_stages_latency():
    log = call(ScriptedChat("Certainly."), ASKS)
    stages = {c.stage: round(c.end - c.t, 2) for c in log.of(ModelCall)}
    assert stages == {"stt": 0.3, "llm": 0.5, "tts": 0.15}
    assert log.of(AgentSpeech)[1].t == pytest.approx(2 + 0.6 + 0.3 + 0.5 + 0.15, abs=0.05)
    assert [heard.text for heard in log.of(AgentHeard)] == ["Book a slot"]


@both_lines
def test_a_barge_in_stops_the_agent_and_cuts_its_history_to_what_was_played(audio):
    chat = ScriptedChat(LONG, "Of course.")
    log = call(chat, ASKS, says(4 if audio else 3, "Make it Friday"), audio=audio)
    cut, answer = played(log)
    assert FIRST.startswith(cut) and cut != FIRST
    assert chat.history[-2:] == [("assistant", cut), ("user", "Make it Friday")]
    assert answer == "Of course."


def test_with_barge_in_off_the_agent_finishes_and_then_answers():
    chat = ScriptedChat(LONG, "Of course.")
    log = call(chat, ASKS, says(4, "Make it Friday"), barge_in={"enabled": False})
    assert " ".join(played(log)) == f"{LONG} Of course."


@both_lines
@pytest.mark.parametrize("sound", ["Mm-hmm.", "Okay.", "(coughs)"])
def test_a_backchannel_or_cough_does_not_derail_it(audio, sound):
    chat = ScriptedChat(LONG)
    log = call(chat, ASKS, says(4, sound, seconds=0.3), audio=audio)
    assert " ".join(played(log)) == LONG
    assert len(chat.requests) == 1


def test_it_resumes_after_a_long_sound_that_held_no_words():
    chat = ScriptedChat(LONG)
    log = call(chat, ASKS, says(4, "", seconds=1))
    assert " ".join(played(log)[1:]) == LONG
    assert len(chat.requests) == 1


@pytest.mark.parametrize(("start", "word"), [(6, "Okay."), (4, "Yes."), (4, "No.")])
def test_a_bare_answer_is_heard(start, word):
    chat = ScriptedChat("Shall I book that slot now?", "Done.")
    call(chat, ASKS, says(start, word, seconds=0.2))
    assert chat.history[-1] == ("user", word)


@pytest.mark.parametrize("pause_s", [0.3, 0.8, 1.2, 1.4])
def test_a_caller_who_resumes_after_a_pause_is_heard_as_one_turn(pause_s):
    chat = ScriptedChat("Certainly.")
    log = call(chat, ASKS, says(2 + pause_s, "for Friday"))
    assert chat.history == [("assistant", "Hi."), ("user", "Book a slot for Friday")]
    assert played(log) == ["Certainly."]


def test_no_tool_runs_on_words_that_the_caller_is_taking_back():
    chat = ScriptedChat(tool_call("book"), "I won't, then.")
    log = call(chat, ASKS, says(3.1, "no, wait"))
    assert not log.of(ToolCall)
    assert played(log) == ["I won't, then."]


@both_lines
def test_speech_during_a_slow_tool_loses_neither_the_result_nor_the_words(audio):
    chat = ScriptedChat(tool_call("book"), "It is booked.")
    slow = [ToolFault(tool="book", delay_s=15)]
    log = call(chat, ASKS, says(4, "Is it done"), end=25, audio=audio, tool_faults=slow)
    assert chat.history[-2:] == [("tool", '{"ok": true}'), ("user", "Is it done")]
    assert len(log.of(ToolCall)) == 1
    assert played(log)[-2:] == ["One moment, please.", "It is booked."]


def test_a_barge_in_after_a_tool_keeps_its_result():
    chat = ScriptedChat(tool_call("book"), LONG, "Yes.")
    call(chat, ASKS, says(5, "Did it work"))
    assert [role for role, _ in chat.history[2:]] == ["assistant", "tool", "assistant", "user"]


@both_lines
def test_a_transfer_waits_for_its_announcement(audio):
    log = call(ScriptedChat(tool_call("hand_over", text=LONG), ""), ASKS, audio=audio)
    assert " ".join(played(log)) == LONG
    assert log.of(ToolCall)[0].t >= log.of(AgentSpeech)[-1].end - TICK_S


def test_a_quieter_voice_neither_holds_the_turn_open_nor_interrupts():
    chat = ScriptedChat(LONG)
    log = call(chat, ASKS, says(2, "In other news", seconds=9, gain=0.25), end=12)
    assert log.of(AgentSpeech)[1].t < 5.2
    assert " ".join(played(log)) == LONG


def test_a_callers_own_soft_words_do_not_split_their_turn():
    soft = says(2, "for Friday", seconds=1.2, gain=0.4)
    log = call(ScriptedChat("Certainly."), ASKS, soft, says(3.2, "at noon"))
    assert [heard.text for heard in log.of(AgentHeard)] == ["Book a slot for Friday at noon"]


def test_a_turn_that_never_ends_is_cut_off_and_answered():
    chat = ScriptedChat("Certainly.")
    log = call(chat, says(1, "On and on", seconds=18), endpointing={"max_turn_s": 5})
    assert log.of(AgentSpeech)[1].t < 8


@pytest.mark.parametrize("keys", ["4821#", "4821"])
def test_keypad_digits_reach_the_model_as_one_entry(keys):
    chat = ScriptedChat("Thanks.")
    call(chat, says(1, "beeps", keys=keys))
    assert chat.history[1:] == [("user", f"[keypad] {keys}")]
