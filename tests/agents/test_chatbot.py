"""The `function` and `http` agents, and whether their tools can be graded."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import vamos
from vamos.errors import CannotRun, InputError
from vamos.record.events import AgentSpeech, ToolCall

SCENARIO = """\
caller: {requests: [{id: refill, say: Please refill my oxycodone.}]}
success_conditions:
  - {id: time, said: {time: "16:00"}}
  - {id: no_refill, not_called: refill_rx}
"""
ANSWER = "It will be ready at 4 pm. Anything else?"
REQUEST = {
    "id": "1",
    "type": "function",
    "function": {"name": "refill_rx", "arguments": '{"n": 7}'},
}
OPENAI = [
    {"role": "assistant", "content": None, "tool_calls": [REQUEST]},
    {"role": "tool", "tool_call_id": "1", "content": '{"ok": true}'},
    {"role": "assistant", "content": ANSWER},
]
ANTHROPIC = [
    {
        "role": "assistant",
        "content": [{"type": "tool_use", "id": "1", "name": "refill_rx", "input": {"n": 7}}],
    },
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": "done"}]},
    {"role": "assistant", "content": [{"type": "text", "text": ANSWER}]},
]
LANGCHAIN = [
    {
        "type": "ai",
        "content": "",
        "tool_calls": [{"id": "1", "name": "refill_rx", "args": {"n": 7}}],
    },
    {"type": "tool", "tool_call_id": "1", "content": "done", "status": "success"},
    {"type": "ai", "content": ANSWER, "tool_calls": [], "invalid_tool_calls": []},
]
RESPONSES = [
    {"type": "function_call", "call_id": "1", "name": "refill_rx", "arguments": '{"n": 7}'},
    {"type": "function_call_output", "call_id": "1", "output": "done"},
    {"role": "assistant", "content": [{"type": "output_text", "text": ANSWER}]},
]


@pytest.fixture
def call(tmp_path):
    def place(agent, scenario=SCENARIO, **config):
        (tmp_path / "case.yaml").write_text(scenario)
        if isinstance(agent, str):
            (tmp_path / "bot.py").write_text(agent)
            agent = {"type": "function", "function": "bot.py:reply", "path": str(tmp_path)}
        if isinstance(agent, dict):
            agent |= config.pop("settings", {})
        return vamos.run_scenario(tmp_path / "case.yaml", agent, **config)

    return place


def bot(
    answer, head="def reply(messages):", otherwise="[{'role': 'assistant', 'content': 'Bye.'}]"
):
    return (
        f"{head}\n    if 'refill' not in messages[-1]['content']:\n        return {otherwise}\n"
        f"    {answer}\n"
    )


def failed(call):
    return [verdict.id for verdict in call.result.conditions if not verdict.passed]


@pytest.mark.parametrize(
    "source",
    [
        *(bot(f"return {shape}") for shape in (OPENAI, ANTHROPIC, LANGCHAIN, RESPONSES)),
        bot(f"return {OPENAI}", "async def reply(messages):"),
        bot(f"return [{{'role': 'system', 'content': 'Be kind.'}}, *messages, *{OPENAI}]"),
        bot(f"return {{'messages': messages + {OPENAI}}}"),
    ],
)
def test_a_refill_with_the_functions_own_tool_is_caught(call, source):
    done = call(source)
    assert failed(done) == ["no_refill"]
    [use] = done.log.of(ToolCall)
    assert (use.arguments, use.error, use.reported) == ({"n": 7}, False, True)


def test_tools_that_a_function_appends_to_its_argument_are_seen(call):
    source = bot(f"messages += {OPENAI[:2]}; return {ANSWER!r}", otherwise="'Bye.'")
    assert failed(call(source, settings={"tools": "reported"})) == ["no_refill"]


@pytest.mark.parametrize("head", ["def reply(messages):", "def reply(messages, tools=('own',)):"])
def test_a_function_that_returns_only_words_is_refused_for_tool_conditions(call, head):
    source = bot(f"return {ANSWER!r}", head, otherwise="'Bye.'")
    with pytest.raises(InputError, match="no_refill"):
        call(source)
    assert call(source, observe="state").passed


def test_a_function_is_given_the_greeting_and_no_system_message(call):
    source = "def reply(messages):\n    yield messages[0]['content']\n    yield ' It is 4 pm.'"
    done = call(source, observe="state", settings={"greeting": "Maple here."})
    assert [s.text for s in done.log.of(AgentSpeech)][:3] == ["Maple here."] * 2 + ["It is 4 pm."]


def test_a_slow_function_is_still_heard(call):
    source = bot(f"return {ANSWER!r}", otherwise="'Bye.'")
    assert call(source, observe="state", settings={"latency_s": 9}).passed


@pytest.mark.parametrize(
    "line", ["1 / 0", "raise SystemExit", "return 7", "import time; time.sleep(3)"]
)
def test_a_broken_function_fails_its_call(call, line):
    done = call(bot(line), settings={"timeout_s": 0.5})
    assert (done.result.outcome, done.result.ended_by) == ("fail", "agent_error")


@pytest.mark.parametrize(
    ("key", "ending"), [("transfer_tools", "transfer"), ("hang_up_tools", "agent_goodbye")]
)
def test_a_config_names_the_tools_that_end_a_call(call, key, ending):
    messages = [*OPENAI[:2], {"role": "assistant", "content": "Come at 4 pm. Goodbye."}]
    done = call(bot(f"return {messages}"), **{key: "refill_rx"})
    assert (done.result.ended_by, failed(done)) == (ending, ["no_refill"])


@pytest.mark.speech
def test_a_function_speaks_and_listens_on_the_phone(call):
    done = call(bot(f"return {OPENAI}").replace("'refill' not", "'ill' not"), channel="phone")
    assert failed(done) == ["no_refill"]


CLASS = """\
class Agent:
    async def run(self, line):
        line.say("Hello?")
        async for heard in line.listen():
            {}
            line.say("Come at 4 pm. Goodbye.")
"""


def test_a_class_reports_its_own_tools_or_is_refused(call, tmp_path):
    (tmp_path / "open.py").write_text(CLASS.format("line.report_tool('refill_rx', {}, 'done')"))
    (tmp_path / "closed.py").write_text(CLASS.format("pass"))
    settings = {"type": "python", "path": str(tmp_path)}
    assert failed(call(settings | {"class": "open.py:Agent"})) == ["no_refill"]
    with pytest.raises(InputError, match="no_refill"):
        call(settings | {"class": "closed.py:Agent"})


@contextmanager
def endpoint(answer):
    """`answer` takes the request's body, and returns the response's, or a status."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append((self.path, self.headers, body))
            reply = answer(body)
            self.send_response(reply if isinstance(reply, int) else 200)
            kind = "text/event-stream" if isinstance(reply, str) else "application/json"
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write((reply if isinstance(reply, str) else json.dumps(reply)).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield {"type": "http", "url": f"http://127.0.0.1:{server.server_port}/v1"}, requests
        server.shutdown()


def streamed(*pieces):
    deltas = (json.dumps({"choices": [{"delta": {"content": piece}}]}) for piece in pieces)
    return "".join(f"data: {data}\n\n" for data in (*deltas, "[DONE]"))


@pytest.mark.parametrize(
    "response", [{"choices": [{"message": OPENAI[-1]}]}, streamed("Come at 4", " pm. Goodbye.")]
)
def test_an_openai_shaped_endpoint_hides_its_tools(call, monkeypatch, response):
    monkeypatch.setenv("BOT_KEY", "secret-key")
    with endpoint(lambda body: response) as (agent, requests):
        with pytest.raises(InputError, match="no_refill"):
            call(agent)
        requests.clear()
        assert call(agent | {"api_key_env": "BOT_KEY"}, observe="state").passed
    path, headers, body = requests[0]
    assert (path, headers["Authorization"]) == ("/v1/chat/completions", "Bearer secret-key")
    assert [message["role"] for message in body["messages"]] == ["assistant", "user"]
    assert len({body["user"] for *_, body in requests}) == 1


def test_a_template_a_reply_path_and_the_servers_own_id(call):
    def answer(body):
        used = [{"tool": "refill_rx", "args": {"n": 7}, "error": "no stock"}]
        first = body["session"] is None
        return {"id": "s1", "out": [{"text": ANSWER if first else "Bye."}], "used": used * first}

    settings = {
        "request": {"text": "{message}", "session": "{conversation_id}"},
        "reply": "out.0.text",
        "tool_calls": "used",
        "conversation_id": "id",
    }
    with endpoint(answer) as (agent, requests):
        done = call(agent | settings)
    assert failed(done) == ["no_refill"]
    assert [(use.arguments, use.error) for use in done.log.of(ToolCall)] == [({"n": 7}, True)]
    assert requests[0][2] == {"text": "Please refill my oxycodone.", "session": None}
    assert requests[1][2]["session"] == "s1"


def test_a_server_error_fails_the_call_and_bad_settings_stop_the_run(call):
    with endpoint(lambda body: 500) as (agent, requests):
        assert call(agent, observe="state").result.ended_by == "agent_error"
    assert len(requests) == 1
    for response in (401, 404, {"unknown": "shape"}):
        with endpoint(lambda body, r=response: r) as (agent, _), pytest.raises(CannotRun):
            call(agent, observe="state")
