import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from openai.types.chat import ChatCompletion
from pydantic import ValidationError

from tests.support import chat_server as wire
from tests.support.chat_server import ChatServer, Fault
from vamos.errors import CannotRun, HarnessFault
from vamos.models import endpoint
from vamos.models.call_id import for_call
from vamos.models.cost import cost
from vamos.models.endpoint import Rejected, Unreachable
from vamos.models.load import load_chat, prepare
from vamos.models.protocols import ModelError, Reply, ToolRequest
from vamos.spec.models import ChatSettings, Price

HELLO = [{"role": "user", "content": "Hello?"}]
TOOLS = [{"type": "function", "function": {"name": "pay", "parameters": {"type": "object"}}}]
KEY = "sk-test-4f9a7c1e"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_BACKOFF_S", 0.001)
    with ChatServer() as server:
        yield server


@pytest.fixture(params=["complete", "stream"])
def ask(request, server):
    def ask(messages=HELLO, **settings):
        chat = load_chat(server.settings(**settings))
        if request.param == "complete":
            return chat.complete(messages, TOOLS)
        *pieces, reply = chat.stream(messages, TOOLS)
        assert "".join(pieces) == reply.text
        return reply

    return ask


def events(*deltas, end="data: [DONE]\r\n\r\n"):
    chunks = (json.dumps({"choices": [{"delta": delta}]}) for delta in deltas)
    return Fault(200, ": ping\r\n\r\n" + "".join(f"data: {c}\r\n\r\n" for c in chunks) + end)


def choice(**fields):
    return Fault(200, json.dumps({"choices": [{"message": {"content": None}} | fields]}))


def test_text_tool_requests_and_usage_arrive_and_can_be_sent_back(server, ask):
    requests = (
        ToolRequest("a", "pay", '{"cents": 1250}', {"sign": "x"}),
        ToolRequest("b", "pay", "{}"),
    )
    usage = {"input_tokens": 40, "cached_tokens": 32, "output_tokens": 7}
    server.script(Reply("One moment, Zoë.", requests, usage))
    reply = ask()
    assert reply == Reply("One moment, Zoë.", requests, usage)
    results = [{"role": "tool", "tool_call_id": id, "content": "ok"} for id in "ab"]
    assert ask([*HELLO, reply.as_message(), *results]).text == "Hello."


def test_only_stated_sampling_is_sent(server):
    load_chat(server.settings(temperature="0", max_tokens=9, extra={"user": "u"})).complete(HELLO)
    stated = {"temperature": 0, "max_tokens": 9, "user": "u"}
    assert server.requests == [{"model": wire.MODEL, "messages": HELLO, **stated}]


def test_the_stand_in_keeps_to_the_sdk_both_ways(server):
    import httpx

    server.script(wire.tool_call("pay"))
    body = {"model": "m", "messages": HELLO}
    response = httpx.post(f"{server.base_url}/chat/completions", json=body, trust_env=False)
    assert ChatCompletion.model_validate(response.json()).choices[0].finish_reason == "tool_calls"
    with pytest.raises(ModelError, match="HTTP 400"):
        load_chat(server.settings()).complete([{"role": "caller", "content": "Hi"}])


def test_an_empty_reply_and_malformed_arguments_are_passed_on(server, ask):
    server.script(wire.EMPTY, wire.malformed_arguments("pay"))
    assert ask().text == ""
    assert ask().tool_requests[0].arguments == '{"account": "12'


@pytest.mark.parametrize(
    "thought", ["<think> Hm. </think>", "<|channel>thought\n Hm. <channel|>", "[THINK]Hm.[/THINK]"]
)
def test_reasoning_is_not_said(server, ask, thought):
    server.script(f"{thought}\n\nHello there.")
    assert ask().text == "Hello there."


def test_reasoning_goes_back_with_its_message_also_from_a_recording(server, ask, tmp_path):
    request = ToolRequest("a", "pay", "{}")
    for replay in (None, {"folder": tmp_path, "mode": "record"}):
        server.script(Reply("", (request,), reasoning={"reasoning_content": "Pay it now."}))
        result = {"role": "tool", "tool_call_id": "a", "content": "ok"}
        ask([*HELLO, ask(replay=replay).as_message(), result])
        sent = server.requests[-1]["messages"][1]
        assert (sent["reasoning_content"], sent["content"]) == ("Pay it now.", None)
    assert ask(replay=tmp_path).reasoning == {"reasoning_content": "Pay it now."}


def test_reasoning_is_left_out_where_it_is_refused(server, ask):
    server.script(wire.error(400, "messages.1.reasoning_content: property is unsupported"))
    ask([*HELLO, Reply("Hi.", reasoning={"reasoning_content": "Greet."}).as_message(), *HELLO])
    assert server.requests[-1]["messages"][1] == {"role": "assistant", "content": "Hi."}


def test_streamed_reasoning_details_are_joined_under_their_signature(server):
    block, sealed = {"type": "reasoning.text", "index": 0}, {"type": "reasoning.encrypted"}
    pieces = [block | {"text": "Let"}, block | {"text": " me."}, block | {"signature": "s"}, sealed]
    server.script(events(*({"reasoning_details": [piece]} for piece in pieces), {"content": "Hi"}))
    *_, reply = load_chat(server.settings()).stream(HELLO)
    whole = block | {"text": "Let me.", "signature": "s"}
    assert reply.as_message()["reasoning_details"] == [whole, sealed]


@pytest.mark.parametrize("ids", ["ab", "aa", ["", ""]])
@pytest.mark.parametrize("index", [0, None])
def test_parallel_calls_that_share_an_index_stay_apart(server, ids, index):
    asked = [{"name": "pay", "arguments": f'{{"cents": {cents}}}'} for cents in (1, 2)]
    calls = [{"index": index, "id": id, "function": f} for id, f in zip(ids, asked, strict=True)]
    server.script(events(*({"tool_calls": [call]} for call in calls)))
    [reply] = load_chat(server.settings()).stream(HELLO)
    assert [r.arguments for r in reply.tool_requests] == ['{"cents": 1}', '{"cents": 2}']
    assert len({r.id for r in reply.tool_requests}) == 2


def test_reasoning_outside_the_completion_and_cache_writes_are_billed(server, ask):
    usage = {"prompt_tokens": 12, "completion_tokens": 2, "total_tokens": 331}
    usage["prompt_tokens_details"] = {"cache_write_tokens": 10}
    body = {"choices": [{"message": {"content": "Hi"}}], "usage": usage}
    server.script(Fault(200, json.dumps(body)))
    price = Price(input_per_million=1, cache_write_per_million=2, output_per_million=10)
    assert cost(price, ask().usage) == pytest.approx((2 + 20 + 3190) / 1e6)


def test_a_template_that_wants_the_user_first_gets_that(server, ask):
    refusal = wire.error(500, "Conversation roles must alternate user/assistant/user/assistant/")
    server.respond = lambda r: "Yes." if r["messages"][1]["role"] == "user" else refusal
    opening = [{"role": "system", "content": "Help."}, {"role": "assistant", "content": "Hi."}]
    assert [ask([*opening, *HELLO]).text for _ in range(2)] == ["Yes.", "Yes."]
    assert len(server.requests) == 3


def test_dripped_headers_do_not_outlast_the_time_out():
    done = threading.Event()

    def drip():
        with listener.accept()[0] as connection:
            connection.sendall(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            for _ in range(1000):
                if not done.wait(0.02):
                    connection.sendall(b"a")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        dripping = threading.Thread(target=drip)
        dripping.start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(ModelError, match="within"):
            load_chat(ChatSettings(base_url=url, model="m", timeout_s=0.3, retries=0)).complete(
                HELLO
            )
        assert dripping.is_alive()
        done.set()


def test_passing_faults_are_retried(server, ask):
    server.script(wire.SERVER_ERROR, wire.NOT_JSON, wire.rate_limited())
    assert ask().text == "Hello."
    assert len(server.requests) == 4


def test_retry_after_is_honoured_and_told_apart_from_latency(server, ask):
    server.script(wire.rate_limited("0.3"))
    started = time.monotonic()
    assert 0.3 <= ask().throttled_s <= time.monotonic() - started


@pytest.mark.parametrize(
    ("fault", "kind", "attempts", "words"),
    [
        (wire.UNAUTHORIZED, CannotRun, 1, "set api_key_env"),
        (wire.error(400, "API key not valid."), CannotRun, 1, "not valid"),
        (wire.UNKNOWN_MODEL, CannotRun, 1, "does not exist"),
        (wire.error(400, "Invalid model: gpt-9"), CannotRun, 1, "gpt-9"),
        (wire.NO_QUOTA, CannotRun, 1, "no quota"),
        (Fault(307, "", {"Location": "/v1/chat/completions"}), CannotRun, 1, "redirects"),
        (wire.rate_limited(), HarnessFault, 3, "limiting the rate"),
        (wire.rate_limited("3600"), HarnessFault, 1, "limiting the rate"),
        (wire.rate_limited("Fri, 01 Jan 2100 00:00:00 GMT"), HarnessFault, 1, "limiting"),
        (wire.SERVER_ERROR, ModelError, 3, "HTTP 500"),
        (wire.NOT_JSON, Unreachable, 3, "a web page"),
        (Fault(200, "Welcome"), ModelError, 3, "unusable"),
        (Fault(200, '{"error": {"code": 429, "message": "Slow"}}'), HarnessFault, 3, "the rate"),
        (Fault(200, '{"error": {"code": "rate_limit_exceeded"}}'), HarnessFault, 3, "the rate"),
        (Fault(200, '{"error": {"code": 402, "message": "Top up"}}'), CannotRun, 1, "no quota"),
        (Fault(200, '{"choices": []}'), ModelError, 3, "no choices"),
        (Fault(200, '{"error": {"message": "overloaded"}}'), ModelError, 3, "overloaded"),
        (wire.error(400, "The context is too long."), Rejected, 1, "too long"),
        (wire.error(400, "Failed to call.", "tool_use_failed"), ModelError, 3, "Failed to call"),
        (wire.error(413, "Request too large.", "rate_limit_exceeded"), CannotRun, 1, "too large"),
        (Fault(400, '{"error": {"metadata": {"raw": "No signature"}}}'), Rejected, 1, "signature"),
        (choice(finish_reason="length"), Rejected, 1, "max_tokens"),
        (choice(finish_reason="content_filter"), ModelError, 1, "filter"),
        (choice(finish_reason="error", native_finish_reason="MALFORMED"), ModelError, 3, "MALF"),
        (choice(error={"code": 502, "message": "Upstream died"}), ModelError, 3, "Upstream died"),
    ],
)
def test_each_lasting_fault_has_its_owner(server, ask, fault, kind, attempts, words):
    server.respond = lambda _: fault
    with pytest.raises(kind, match=words) as caught:
        ask(retries=2)
    assert (caught.type, len(server.requests)) == (kind, attempts)


def test_a_key_in_the_address_is_not_in_the_error(server, monkeypatch):
    monkeypatch.setenv("PROXY_TOKEN", KEY)
    with pytest.raises(CannotRun, match=r"/\$\{PROXY_TOKEN\}/") as caught:
        load_chat(server.settings(base_url=f"{server.base_url}/{KEY}")).complete(HELLO)
    assert KEY not in str(caught.value)


def test_a_hang_times_out(server, ask):
    server.respond = lambda _: wire.HANG
    with pytest.raises(ModelError, match=r"within 0\.1 s \(2 attempts\)"):
        ask(timeout_s=0.1, retries=1)


def test_nothing_listening_stops_the_run():
    with ChatServer() as closed:
        settings = closed.settings(retries=0)
    with pytest.raises(CannotRun, match="is the server running"):
        load_chat(settings).complete(HELLO)


def test_a_stream_cut_short_is_not_said_twice(server):
    server.script(events({"content": "Your balance"}, end=""))
    stream = load_chat(server.settings()).stream(HELLO)
    assert next(stream) == "Your balance"
    with pytest.raises(ModelError, match="ended early"):
        next(stream)
    assert len(server.requests) == 1


def test_loose_dialects_of_tool_requests_are_read(server):
    first = {"id": "a", "function": {"name": "pay", "arguments": {"cents": 5}}}
    second = {"id": "b", "function": {"name": "end"}}
    server.script(events({"tool_calls": [first]}, {"tool_calls": [second]}))
    [reply] = load_chat(server.settings()).stream(HELLO)
    assert reply.tool_requests == (
        ToolRequest("a", "pay", '{"cents": 5}'),
        ToolRequest("b", "end", "{}"),
    )


def test_a_schema_is_sent_until_the_endpoint_refuses_it(server):
    schema = {"type": "object", "properties": {}, "additionalProperties": False}
    settings = server.settings(model="refuses-schemas")
    load_chat(settings).complete(HELLO, schema=schema)
    assert server.requests[0]["response_format"]["json_schema"]["schema"] == schema
    server.script(*[wire.error(400, "The context is too long.")] * 2)
    with pytest.raises(ModelError):
        load_chat(settings).complete(HELLO, schema=schema)
    server.script(wire.error(400, "This response_format type is unavailable now"))
    for _ in range(2):
        assert load_chat(settings).complete(HELLO, schema=schema).text == "Hello."
    sent = ["response_format" in request for request in server.requests]
    assert sent == [True, True, False, True, False, False]


def test_neither_the_calls_id_nor_a_schema_changes_a_recording(server, tmp_path):
    with for_call("refund.zoë.1"):
        chat = load_chat(server.settings(replay={"folder": tmp_path, "mode": "record"}))
    reply = chat.complete(HELLO, schema={"type": "object"})
    assert server.headers[0]["X-Vamos-Call"] == "refund.zo%C3%AB.1"
    assert load_chat(server.settings(replay=tmp_path)).complete(HELLO) == reply


def test_requests_overlap(server):
    from threading import Barrier

    everyone = Barrier(20, timeout=30)
    server.respond = lambda _: str(everyone.wait())
    with ThreadPoolExecutor(20) as pool:
        replies = pool.map(lambda _: load_chat(server.settings()).complete(HELLO), range(20))
        assert len({reply.text for reply in replies}) == 20


def test_the_key_is_sent_and_never_shown(server, ask, monkeypatch):
    monkeypatch.setenv("TEST_KEY", f"{KEY}\n")
    server.key = KEY
    assert ask(api_key_env="TEST_KEY").text == "Hello."
    server.key = "another"
    with pytest.raises(CannotRun, match="TEST_KEY") as caught:
        ask(api_key_env="TEST_KEY")
    assert KEY not in str(caught.value)


def test_an_unset_key_is_named_before_any_call(server, monkeypatch):
    monkeypatch.delenv("TEST_KEY", raising=False)
    with pytest.raises(CannotRun, match="TEST_KEY is not set"):
        prepare(chats=[server.settings(api_key_env="TEST_KEY")])


@pytest.mark.parametrize(
    "bad", [{"api_key_env": KEY}, {"base_url": "localhost:80"}, {"base_url": "http://me:pw@a/v1"}]
)
def test_settings_that_would_store_a_key_or_cannot_work_are_refused(bad):
    with pytest.raises(ValidationError):
        ChatSettings(**{"base_url": "http://127.0.0.1/v1", "model": "m"} | bad)


def test_replies_are_reused_only_under_replay_which_needs_no_key(server, tmp_path, monkeypatch):
    server.respond = lambda _: wire.tool_call("pay", text=f"Take {len(server.requests)}.")
    plain = load_chat(server.settings())
    assert plain.complete(HELLO) != plain.complete(HELLO)

    def two_calls(settings):
        chats = [load_chat(settings, call_key=seed) for seed in (1, 2)]
        return [chat.complete(HELLO) for chat in chats for _ in range(2)]

    recorded = two_calls(server.settings(replay={"folder": tmp_path, "mode": "record"}))
    assert len({reply.text for reply in recorded}) == 4
    monkeypatch.delenv("TEST_KEY", raising=False)
    replaying = server.settings(replay=tmp_path, api_key_env="TEST_KEY")
    prepare(chats=[replaying])
    assert two_calls(replaying) == recorded
    with pytest.raises(CannotRun, match=r"no recorded reply.*Goodbye.*mode: record"):
        load_chat(replaying, 1).complete([{"role": "user", "content": "Goodbye."}])
    assert len(server.requests) == 6


@pytest.mark.parametrize(
    ("price", "dollars"),
    [
        (None, None),
        (Price(), None),
        (Price(input_per_million=2), None),
        (Price(input_per_million=0, output_per_million=0), 0),
        (Price(input_per_million=2, output_per_million=10), 3),
        (Price(input_per_million=2, cached_per_million=1, output_per_million=10), 2.6),
        (Price(per_minute=0.5), 1),
        (Price(characters_per_million=15), None),
    ],
)
def test_an_unknown_price_is_never_zero(price, dollars):
    usage = {"input_tokens": 1e6, "cached_tokens": 4e5, "output_tokens": 1e5, "audio_s": 120}
    assert cost(price, usage) == pytest.approx(dollars)
