import json

import pytest

from tests.models.test_chat import HELLO, TOOLS, ask, server  # noqa: F401
from tests.support import chat_server as wire
from vamos.errors import CannotRun, HarnessFault
from vamos.models.load import load_chat
from vamos.models.protocols import ModelError, Reply, ToolRequest

# ruff: noqa: F811

MODEL = "gpt-6-sol"


def test_a_model_that_needs_responses_gets_it_with_its_reasoning_carried_over(server, ask):
    requests = (ToolRequest("a", "pay", '{"cents": 1}'), ToolRequest("b", "pay", "{}"))
    server.script(Reply("One moment.", requests))
    settings = {"model": MODEL, "max_tokens": 500, "reasoning_effort": "low"}
    reply = ask(**settings)
    assert (reply.text, reply.tool_requests) == ("One moment.", requests)
    assert reply.usage == {"input_tokens": 40, "cached_tokens": 32, "output_tokens": 90}
    results = [{"role": "tool", "tool_call_id": id, "content": "ok"} for id in "ab"]
    assert ask([*HELLO, reply.as_message(), *results], **settings).text == "Hello."
    sent = server.requests[-1]
    kinds = [
        "user",
        "reasoning",
        "assistant",
        *["function_call"] * 2,
        *["function_call_output"] * 2,
    ]
    assert [item.get("type") or item["role"] for item in sent["input"]] == kinds
    assert sent["input"][2]["phase"] == "final_answer"
    assert (sent["max_output_tokens"], sent["reasoning"]) == (500, {"effort": "low"})


def test_a_model_stays_on_chat_completions_where_that_works_or_is_stated(server, ask):
    ask(model=MODEL, reasoning_effort="none", max_tokens=50)
    assert server.requests[-1]["max_completion_tokens"] == 50
    with pytest.raises(ModelError, match="v1/responses"):
        ask(model=MODEL, api="chat_completions")


def test_a_setting_that_responses_lacks_is_refused_and_not_dropped(server, ask):
    with pytest.raises(CannotRun, match="seed"):
        ask(model=MODEL, seed=1)


def test_a_schema_is_sent_as_the_text_format(server):
    load_chat(server.settings(api="responses")).complete(HELLO, schema={"type": "object"})
    assert server.requests[0]["text"]["format"]["schema"] == {"type": "object"}


def test_a_reply_spent_on_reasoning_is_no_silence(server, ask):
    server.script(wire.EMPTY)
    with pytest.raises(ModelError, match="max_tokens"):
        ask(api="responses")


@pytest.mark.parametrize("failed", [True, False])
def test_a_rate_limit_in_a_stream_is_not_the_models_fault(server, failed):
    error = {"code": "rate_limit_exceeded", "message": "Slow down."}
    event = {"type": "response.failed", "response": {"error": error}}
    server.script(wire.Fault(200, f"data: {json.dumps(event if failed else error)}\n\n"))
    with pytest.raises(HarnessFault, match="Slow down") as caught:
        list(load_chat(server.settings(api="responses", retries=0)).stream(HELLO, TOOLS))
    assert caught.type is HarnessFault
