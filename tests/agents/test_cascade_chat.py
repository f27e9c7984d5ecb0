"""The cascade against a chat server that misbehaves, and what it makes of a model's text."""

import time

import pytest

from tests.support import chat_server as faults
from tests.support.cascade import call, played, says
from tests.support.chat_server import ChatServer, tool_call
from vamos.agents.cascade.llm import STUCK
from vamos.errors import CannotRun
from vamos.models.load import load_chat
from vamos.models.protocols import Reply
from vamos.record.events import AgentSpeech, CallEnded, ModelCall, ToolCall
from vamos.spoken.sentence_stream import SentenceStream

ASKS = says(1, "Book a slot")


def call_server(server, *lines, llm=(), **settings):
    llm = server.settings(**{"retries": 1} | dict(llm))
    return call(load_chat(llm), *lines or [ASKS], audio=False, llm=llm, **settings)


@pytest.mark.parametrize("streaming", [True, False])
def test_a_call_with_a_tool_is_recorded_with_its_cost_and_only_new_messages(streaming):
    with ChatServer(lambda _: "It is booked. Anything else?") as server:
        server.script(tool_call("book", {"day": "Friday"}))
        price = {"input_per_million": 1, "output_per_million": 2}
        log = call_server(server, llm={"price": price}, streaming=streaming)
    assert played(log) == ["It is booked.", "Anything else?"]
    assert log.of(ToolCall)[0].arguments == {"day": "Friday"}
    first, second = log.of(ModelCall)
    assert [message["role"] for message in first.request] == ["system", "assistant", "user"]
    assert [message["role"] for message in second.request] == ["assistant", "tool"]
    tokens = second.usage["input_tokens"] + 2 * second.usage["output_tokens"]
    assert second.cost_usd == pytest.approx(tokens / 1e6) and tokens


def test_the_prompt_holds_the_policy_and_the_date_and_keeps_other_braces(tmp_path):
    (tmp_path / "terse.md").write_text('Be terse {"like": this}. {policy}', encoding="utf-16")
    with ChatServer() as server:
        log = call_server(server, prompt_file=tmp_path / "terse.md")
    assert log.of(ModelCall)[0].request[0]["content"] == (
        'Be terse {"like": this}. Book what is asked for.\n\nToday is Monday, 2026-03-02.'
    )
    assert log.of(ModelCall)[0].cost_usd is None


@pytest.mark.parametrize("fault", [faults.rate_limited(), faults.SERVER_ERROR, faults.EMPTY])
def test_one_bad_reply_is_got_over(fault):
    with ChatServer(lambda _: "Certainly.") as server:
        server.script(fault)
        assert played(call_server(server)) == ["Certainly."]


@pytest.mark.parametrize(
    ("fault", "ending"),
    [
        (faults.SERVER_ERROR, "agent_error"),
        (faults.HANG, "agent_error"),
        (faults.rate_limited(), "harness_fault"),
    ],
)
def test_a_lasting_fault_has_the_right_owner(fault, ending):
    with ChatServer(lambda _: fault) as server:
        log = call_server(server, llm={"timeout_s": 0.3, "retries": 0})
    assert log.last(CallEnded).by == ending


def test_a_bad_key_stops_the_run():
    with ChatServer(lambda _: faults.UNAUTHORIZED) as server, pytest.raises(CannotRun):
        call_server(server)


@pytest.mark.parametrize("reply", [faults.EMPTY, tool_call("look_up")], ids=["empty", "tool loop"])
def test_a_model_that_never_speaks_does_not_leave_the_caller_in_silence(reply):
    with ChatServer(lambda _: reply) as server:
        log = call_server(server, max_tool_rounds=3)
    assert " ".join(played(log)) == STUCK
    assert len(log.of(ToolCall)) == (3 if reply.tool_requests else 0)


def test_malformed_arguments_come_back_to_the_model_as_an_error():
    with ChatServer(lambda _: "Let me try again.") as server:
        server.script(faults.malformed_arguments("book"))
        log = call_server(server)
    asked, result = log.of(ModelCall)[1].request
    assert asked["tool_calls"][0]["function"]["arguments"] == "{}"
    assert "not a JSON object" in result["content"]
    assert played(log) == ["Let me try again."]


class SlowStream:
    name = "slow"

    def stream(self, messages, tools=()):
        yield "At once. And"
        time.sleep(0.5)
        yield " later."
        yield Reply("At once. And later.")

    def complete(self, messages, tools=()):
        return list(self.stream(messages))[-1]


@pytest.mark.parametrize("clock", ["virtual", pytest.param("realtime", marks=pytest.mark.realtime)])
@pytest.mark.parametrize("streaming", [True, False])
def test_streaming_speaks_before_the_model_has_finished(clock, streaming):
    llm = {"base_url": "http://127.0.0.1:1/v1", "model": "unused"}
    settings = {"llm": llm, "streaming": streaming, "greeting": ""}
    log = call(SlowStream(), says(0, "Book"), end=2, audio=False, clock=clock, **settings)
    assert (log.of(AgentSpeech)[0].t < log.of(ModelCall)[0].end - 0.1) == streaming


@pytest.mark.parametrize("size", [1, 3, 1000])
@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("It is $214.07. Ask Dr. Lee!", ["It is $214.07.", "Ask Dr. Lee!"]),
        ("<think>Hmm. Maybe.</think>**Yes.** Done", ["Yes.", "Done"]),
        ('Sure. <tool_call>{"name": "book. it"}</tool_call>', ["Sure."]),
        ('{"name": "book", "arguments": {"note": "A. b. c"}}', []),
        ("Two ways:\n- by card\n- by mail", ["Two ways:", "by card", "by mail"]),
    ],
)
def test_only_words_are_spoken_however_the_text_is_cut(text, spoken, size):
    stream = SentenceStream()
    pieces = [text[at : at + size] for at in range(0, len(text), size)]
    assert [s for piece in pieces for s in stream.add(piece)] + stream.finish() == spoken
