"""The hard parts of OpenAI's two protocols."""

import asyncio

import pytest

from tests.support.stand_ins.memory import call
from tests.support.stand_ins.openai_live import Live
from tests.support.stand_ins.openai_realtime import Realtime, Xai
from tests.support.stand_ins.service import Reply
from vamos.errors import CannotRun
from vamos.record.events import AgentSpeech, AgentVoice, CallEnded, Note, ToolCall
from vamos.spec.tool_faults import ToolFault

both_dialects = pytest.mark.parametrize("kind", [Realtime, Xai])
HELLO, BOOK = Reply("Hello there."), Reply(calls=[("book", {})])
RATE_LIMIT = {"code": "rate_limit_exceeded", "message": "Please try again in 1.5s."}


def said(log):
    return [speech.text for speech in log.of(AgentSpeech)]


@both_dialects
@pytest.mark.parametrize("seconds", [4, 20], ids=["all_sent", "still_being_sent"])
def test_an_item_is_truncated_at_the_audio_that_was_played_of_it(kind, seconds):
    service = kind(HELLO, Reply("A long answer.", seconds))
    log = call(service, (2, 1), (5.5, 0.5), end=8, delay_s=0.03)
    service.check()
    [truncation] = service.sent("conversation.item.truncate")
    voice = log.of(AgentVoice)[1]
    assert truncation["audio_end_ms"] == pytest.approx((voice.end - voice.t) * 1000, abs=21)


def test_an_item_that_is_queued_behind_another_is_truncated_to_nothing():
    service = Realtime(Reply("Let me see.", 4, BOOK.calls), Reply("Booked."))
    log = call(service, (2, 0.5), end=5)
    service.check()
    ends = [event["audio_end_ms"] for event in service.sent("conversation.item.truncate")]
    assert ends == [pytest.approx(2000, abs=40), 0]
    assert "Booked." not in said(log)


@both_dialects
def test_no_tool_is_run_for_a_cancelled_response(kind):
    service = kind(HELLO, Reply(calls=BOOK.calls, linger_s=2), Reply("All right."))
    log = call(service, (2, 1), (4, 1), end=9)
    service.check()
    assert log.of(ToolCall) == []
    assert [note.text for note in log.of(Note)] == ["book: its response was cancelled"]


@both_dialects
def test_a_late_tool_result_waits_for_the_active_response(kind):
    service = kind(HELLO, BOOK, Reply("Still working.", linger_s=3), Reply("Booked."))
    log = call(service, (2, 1), (4, 1), end=12, faults=[ToolFault(tool="book", delay_s=3)])
    service.check()
    assert said(log) == ["Hello there.", "Still working.", "Booked."]


@both_dialects
def test_a_result_that_comes_while_the_caller_speaks_gets_one_response_afterwards(kind):
    service = kind(HELLO, BOOK, Reply("Booked."), Reply("One too many."))
    log = call(service, (2, 1), (4, 3), end=12, faults=[ToolFault(tool="book", delay_s=2)])
    service.check()
    assert said(log) == ["Hello there.", "Booked."]
    assert log.of(AgentSpeech)[1].t > 7


def test_a_result_that_crosses_a_new_response_on_the_wire_is_still_answered():
    service = Realtime(HELLO, BOOK, Reply("Still working."), Reply("Booked."))
    slow = [ToolFault(tool="book", delay_s=2)]  # it ends just before the news of the response
    log = call(service, (2, 1), (4.5, 0.6), end=12, faults=slow, delay_s=0.1)
    service.check()
    assert 5.7 < log.of(ToolCall)[0].end < 5.9
    assert said(log) == ["Hello there.", "Still working.", "Booked."]


def test_a_request_that_loses_a_race_with_the_services_own_is_made_again():
    class Slow(Realtime):
        async def transcribe(self, words):
            await asyncio.sleep(1)  # between the end of the turn and its response

    service = Slow(HELLO, BOOK, Reply("Still working.", heard="Hello?"), Reply("Booked."))
    log = call(service, (2, 1), (4, 1), end=12, faults=[ToolFault(tool="book", delay_s=2.5)])
    assert service.rejected == ["conversation_already_has_active_response: one is in progress"]
    assert said(log) == ["Hello there.", "Still working.", "Booked."]


def test_a_model_that_is_set_not_to_yield_is_not_cut():
    detection = {"audio": {"input": {"turn_detection": {"interrupt_response": False}}}}
    log = call(Realtime(Reply("I go on and on.", 4)), (1, 1), end=6, extra=detection)
    assert said(log) == ["I go on and on."]


@pytest.mark.parametrize("kind", [Realtime, Live])
def test_a_response_that_met_a_rate_limit_is_asked_for_again(kind):
    service = kind(HELLO, Reply(calls=BOOK.calls, error=RATE_LIMIT), Reply("Here I am."))
    log = call(service, (2, 1), end=9)
    service.check()
    assert said(log) == ["Hello there.", "Here I am."]
    assert log.of(AgentSpeech)[1].t == pytest.approx(3.6 + 1.5, abs=0.2)
    assert log.of(ToolCall) == []


@pytest.mark.parametrize("kind", [Realtime, Live])
@pytest.mark.parametrize(
    ("error", "ending"),
    [(RATE_LIMIT, "harness_fault"), ({"code": "server_error", "message": "Sorry."}, "agent_error")],
)
def test_responses_that_keep_failing_end_the_call(kind, error, ending):
    log = call(kind(*[Reply(error=error)] * 9), end=30)
    assert log.last(CallEnded).by == ending


def test_a_quota_that_runs_out_in_a_call_stops_the_run():
    error = {"code": "insufficient_quota", "message": "You exceeded your current quota."}
    with pytest.raises(CannotRun, match="no quota"):
        call(Realtime(HELLO, Reply(error=error)), (2, 1), end=9)


@pytest.mark.parametrize("lag_s", [-0.5, 0, 0.4, 2])
def test_lives_words_go_with_their_audio_whichever_comes_first(lag_s):
    service = Live(Reply("Hello there caller."), Reply("It is seven thirty."))
    service.words_lag_s = lag_s
    log = call(service, (5, 1), end=12)
    service.check()
    assert " ".join(said(log)) == "Hello there caller. It is seven thirty."
    before_the_caller = [speech.text for speech in log.of(AgentSpeech) if speech.t < 5]
    assert " ".join(before_the_caller) == "Hello there caller."
