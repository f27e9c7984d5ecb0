"""Gemini Live's withdrawn calls, and its sessions that outlive their connections."""

import pytest

from tests.support.stand_ins.gemini_live import Gemini
from tests.support.stand_ins.memory import call
from tests.support.stand_ins.service import MODEL, Reply
from vamos.errors import CannotRun
from vamos.record.events import AgentSpeech, CallEnded, Note, ToolCall
from vamos.spec.tool_faults import ToolFault

HELLO = Reply("Hello there.")
QUOTA = (1011, "You exceeded your current quota, please check your plan and billing details.")


def said(log):
    return [speech.text for speech in log.of(AgentSpeech)]


def test_withdrawn_calls_get_no_response_and_those_not_begun_are_not_run():
    service = Gemini(HELLO, Reply(calls=[("book", {"n": 1}), ("book", {"n": 2})]), Reply("Fine."))
    log = call(service, (2, 1), (4, 0.5), end=9, faults=[ToolFault(tool="book", delay_s=2)])
    service.check()
    assert [use.arguments for use in log.of(ToolCall)] == [{"n": 1}]
    assert service.sent("toolResponse") == []
    assert said(log) == ["Hello there.", "Fine."]


@pytest.mark.parametrize("late", [1, 2])
def test_words_that_trail_a_turn_or_a_tool_call_are_kept_in_order(late):
    script = [
        Reply("Hello. Go on.", seconds=2),
        Reply("Sure. One moment.", seconds=2, calls=[("book", {"n": 1})]),
        Reply("Booked. Five dollars.", seconds=2),
    ]
    service = Gemini(*script, late=late)
    log = call(service, (5, 1), end=16, faults=[ToolFault(tool="book", delay_s=2)])
    service.check()
    assert " ".join(said(log)) == " ".join(reply.text for reply in script)
    assert "Sure. One moment." in said(log)


def test_a_thinking_model_is_not_moved_while_it_reasons():
    service = Gemini(HELLO, thinks_s=6, lifetime_s=12, warning_s=8)
    log = call(service, end=9, model=f"{MODEL}-extended-thinking")
    service.check()
    assert log.of(Note)[0].t > 6
    functions = service.setup["tools"][0]["functionDeclarations"]
    assert {function["behavior"] for function in functions} == {"NON_BLOCKING"}


def test_a_twenty_minute_call_moves_to_new_connections_and_loses_nothing():
    starts = range(7, 1200, 20)  # the first `goAway` comes in mid-answer, at 550 s
    answers = [Reply(f"Answer {start}.", seconds=3) for start in starts]
    service = Gemini(HELLO, *answers)
    log = call(service, *[(start, 1) for start in starts], end=1200)
    service.check()
    assert said(log) == [HELLO.text, *(answer.text for answer in answers)]
    assert (service.connections, service.aborted) == (3, 0)
    assert [note.text for note in log.of(Note)] == ["on a new connection"] * 2
    assert log.last(CallEnded).by == "caller_goodbye"


def test_what_the_caller_is_saying_during_a_move_is_sent_again_whole():
    service = Gemini(HELLO, Reply("I heard it all."), lifetime_s=9, warning_s=5)
    log = call(service, (3, 2), end=7.9, delay_s=0.1)
    service.check()
    assert service.connections == 2
    assert service.loud_s == pytest.approx(1.4 + 2, abs=0.3)  # part on the old one, all on the new
    assert said(log) == ["Hello there.", "I heard it all."]


def test_a_connection_aborted_in_a_tool_call_is_told_what_was_done():
    book = Reply(calls=[("book", {"slot": 3})], heard="Book it.")
    service = Gemini(HELLO, book, Reply("Booked."), lifetime_s=8, warning_s=3)
    log = call(service, (2, 1), end=12, faults=[ToolFault(tool="book", delay_s=6)])
    service.check()
    recap = service.sent("realtimeInput")[-1]["realtimeInput"]["text"]
    assert 'The caller said: Book it.\nYou called book({"slot": 3}) and got {"ok": true}' in recap
    assert len(log.of(ToolCall)) == 1
    assert said(log) == ["Hello there.", "Booked."]


def test_an_internal_error_is_survived_by_resuming():
    error = Reply(error={"code": 1011, "message": "Internal error occurred."})
    service = Gemini(HELLO, error, Reply("Here I am."))
    assert said(call(service, (2, 1), end=8)) == ["Hello there.", "Here I am."]


@pytest.mark.parametrize(
    ("code", "message", "ending"),
    [
        (1011, "Internal error occurred.", "agent_error"),
        (1011, "RESOURCE_EXHAUSTED", "harness_fault"),
        (1007, "Request contains an invalid argument.", "harness_fault"),
    ],
)
def test_a_service_that_keeps_closing_ends_the_call(code, message, ending):
    service = Gemini(HELLO, *[Reply(error={"code": code, "message": message})] * 20)
    assert call(service, (2, 1), end=30).last(CallEnded).by == ending


def test_a_quota_is_waited_for_and_stops_the_run_only_if_it_lasts():
    assert said(call(Gemini(HELLO, closes=[QUOTA] * 2), end=5)) == ["Hello there."]
    with pytest.raises(CannotRun, match="no quota"):
        call(Gemini(closes=[QUOTA] * 9), end=30)
