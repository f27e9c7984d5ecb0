"""A loopback OpenAI-compatible server that checks requests against the `openai` SDK's types.

    with ChatServer(lambda request: "Hello.") as server:
        server.script(rate_limited(), SERVER_ERROR)  # served first, then the function again
        chat = load_chat(server.settings())

The function gets the request's body and returns a text, a `Reply` or a `Fault`. The trial
requests that come before a run's first call go to `preflight` instead, and into `preflights`.
"""

import io
import json
import re
import threading
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from email import message_from_bytes
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import soundfile
from pydantic import TypeAdapter

from tests.support.stand_ins import responses
from vamos.models.protocols import Reply, ToolRequest
from vamos.spec.models import ChatSettings

MODEL = "test-model"


@dataclass(frozen=True)
class Fault:
    """Any response, given as it goes on the wire. A status of 0 never answers."""

    status: int
    body: str | bytes = ""
    headers: dict = field(default_factory=dict)


def error(status, message, code=None, headers=None):
    body = {"error": {"message": message, "type": "error", "param": None, "code": code}}
    return Fault(status, json.dumps(body), headers or {})


def rate_limited(retry_after="0"):
    return error(429, "Rate limit reached.", "rate_limit_exceeded", {"Retry-After": retry_after})


def tool_call(name, arguments=None, *, text="", id=None):
    """A reply that calls one tool. Arguments given as text are sent as they are."""
    written = arguments if isinstance(arguments, str) else json.dumps(arguments or {})
    return Reply(text, (ToolRequest(id or f"call_{name}", name, written),))


def malformed_arguments(name):
    return tool_call(name, '{"account": "12')


SERVER_ERROR = error(500, "The server had an error.", headers={"Retry-After": "0"})
UNAUTHORIZED = error(401, "Incorrect API key provided.", "invalid_api_key")
UNKNOWN_MODEL = error(404, "The model does not exist.", "model_not_found")
NO_QUOTA = error(429, "You exceeded your current quota.", "insufficient_quota")
NOT_JSON = Fault(200, "<html>Welcome</html>")
HANG = Fault(0)
EMPTY = Reply()


def tone(request):
    """Stands in for speech: 50 ms a character, at 24 kHz."""
    return 0.3 * np.sin(np.arange(1200 * len(request["input"])) * 2 * np.pi * 220 / 24_000), 24_000


class ChatServer:
    """`transcribe` gets the form, its `file` as (samples, rate); `speak` returns such a pair."""

    def __init__(
        self, respond=lambda _: "Hello.", *, transcribe=lambda _: "hello", speak=tone, key=None
    ):
        self.respond, self.transcribe, self.speak, self.key = respond, transcribe, speak, key
        self.requests, self.headers = [], []
        self.preflight, self.preflights = lambda _: None, []
        self.closing = threading.Event()
        self._scripted = deque()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.base_url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        _sdk_types()  # the import takes longer than a test's time-out
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def script(self, *answers):
        """Gives these answers to the next requests, one each."""
        self._scripted.extend(answers)

    def config(self, **more):
        """What a config file says under `llm`, `stt` or `tts` to use this server."""
        return {"base_url": self.base_url, "model": MODEL, **more}

    def settings(self, **more):
        return ChatSettings(**self.config(**more))

    def answer(self, function, request):
        self.requests.append(request)
        try:
            return self._scripted.popleft()
        except IndexError:
            return function(request)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_POST(self):
        owner = self.server.owner
        body = self.rfile.read(int(self.headers["Content-Length"]))
        response = self._response(owner, body)
        if response.status == 0 or owner.closing.is_set():
            owner.closing.wait()
            self.close_connection = True
            return
        content = response.body.encode() if isinstance(response.body, str) else response.body
        headers = {"Content-Type": "application/json", "Content-Length": len(content)}
        try:
            self.send_response(response.status)
            for name, value in (headers | response.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)
        except ConnectionError:  # the client gave up first
            self.close_connection = True

    def _response(self, owner, body):
        sent_key = self.headers.get("Authorization", "").removeprefix("Bearer ")
        if owner.key and sent_key != owner.key:
            return error(401, f"Incorrect API key provided: {sent_key}.", "invalid_api_key")
        routes = {
            "/v1/chat/completions": ("chat", owner.respond, _completion),
            "/v1/responses": ("responses", owner.respond, _responses),
            "/v1/audio/transcriptions": ("transcription", owner.transcribe, _transcription),
            "/v1/audio/speech": ("speech", owner.speak, _speech),
        }
        if self.path not in routes:
            return error(404, f"Unknown route {self.path}")
        kind, function, render = routes[self.path]
        try:
            form = kind == "transcription"
            request = _form(self.headers["Content-Type"], body) if form else json.loads(body)
            _check(kind, request)
        except ValueError as problem:
            return error(400, str(problem))
        if self.headers.get("X-Vamos-Call") == "preflight":
            owner.preflights.append(request)
            answer = owner.preflight(request) or (tone(request) if kind == "speech" else "Hello.")
        else:
            owner.headers.append(self.headers)
            answer = owner.answer(function, request)
        return answer if isinstance(answer, Fault) else render(answer, request)


@cache
def _sdk_types():
    from openai.types.audio import SpeechCreateParams
    from openai.types.audio.transcription_create_params import TranscriptionCreateParamsBase
    from openai.types.chat.completion_create_params import CompletionCreateParamsBase
    from openai.types.responses.response_create_params import ResponseCreateParamsBase

    return {
        "responses": (ResponseCreateParamsBase, None),  # its items are checked one by one
        "chat": (CompletionCreateParamsBase, TypeAdapter(CompletionCreateParamsBase)),
        "speech": (SpeechCreateParams, TypeAdapter(SpeechCreateParams)),
        "transcription": (TranscriptionCreateParamsBase, None),  # a form's values are all text
    }


def _check(kind, request):
    params, adapter = _sdk_types()[kind]
    if unknown := set(request) - set(params.__annotations__) - {"stream"}:
        raise ValueError(f"Unrecognized request argument supplied: {sorted(unknown)}")
    if kind == "responses":
        responses.check(request)
    if {"language", "languages"} <= {*request}:
        raise ValueError("Send `language` or `languages`, not both.")
    if kind == "chat":
        _check_as_openai(request)
    if adapter:
        _exhaust(adapter.validate_python(request))
    unanswered = set()
    for message in request.get("messages", []):
        if message["role"] == "tool":
            if message["tool_call_id"] not in unanswered:
                raise ValueError("A 'tool' message must answer a preceding 'tool_calls'.")
            unanswered.remove(message["tool_call_id"])
        elif unanswered:
            break
        else:
            unanswered = {call["id"] for call in message.get("tool_calls") or []}
    if unanswered:
        raise ValueError(f"'tool_calls' must be followed by 'tool' messages: {sorted(unanswered)}")


def _check_as_openai(request):
    """What OpenAI's current models refuse, in the service's words."""
    if not (model := request.get("model", "")).startswith("gpt-6"):
        return
    if request.get("tools") and request.get("reasoning_effort") != "none":
        raise ValueError(
            f"Function tools with reasoning_effort are not supported for {model} in "
            "/v1/chat/completions. To use function tools, use /v1/responses or set "
            "reasoning_effort to 'none'."
        )
    if "max_tokens" in request:
        raise ValueError("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")


def _responses(answer, request):
    body, content_type = responses.render(
        Reply(answer) if isinstance(answer, str) else answer, request
    )
    return Fault(200, body, {"Content-Type": content_type})


def _exhaust(value):
    """Pydantic checks the SDK's `Iterable` fields only as they are read."""
    if isinstance(value, dict | list | Iterator):
        for item in value.values() if isinstance(value, dict) else value:
            _exhaust(item)


def _form(content_type, body):
    parts = message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + body)
    fields = {
        part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
        for part in parts.get_payload()
    }
    audio = soundfile.read(io.BytesIO(fields.pop("file")), dtype="float32")
    lists = {name[:-2]: [fields.pop(name).decode()] for name in [*fields] if name.endswith("[]")}
    return {name: value.decode() for name, value in fields.items()} | lists | {"file": audio}


def _transcription(text, request):
    return Fault(200, json.dumps({"text": text}))


def _speech(audio, request):
    wav = io.BytesIO()
    soundfile.write(wav, *audio, "PCM_16", format="WAV")
    return Fault(200, wav.getvalue(), {"Content-Type": "audio/wav"})


def _completion(answer, request):
    reply = Reply(answer) if isinstance(answer, str) else answer
    message = reply.as_message() | {"content": reply.text or None}
    read = reply.usage.get("input_tokens", len(json.dumps(request["messages"])) // 4)
    written = reply.usage.get("output_tokens", len(json.dumps(message)) // 4)
    usage = {
        "prompt_tokens": read,
        "completion_tokens": written,
        "total_tokens": read + written,
        "prompt_tokens_details": {"cached_tokens": reply.usage.get("cached_tokens", 0)},
    }
    finish = "tool_calls" if reply.tool_requests else "stop"
    head = {"id": "chatcmpl-1", "created": 0, "model": request["model"]}
    if not request.get("stream"):
        choice = {"index": 0, "message": message, "finish_reason": finish}
        whole = {"object": "chat.completion", "choices": [choice], "usage": usage}
        return Fault(200, json.dumps(head | whole))
    chunks = [{"choices": [{"index": 0, "delta": delta}]} for delta in _deltas(message)]
    chunks.append({"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]})
    if request.get("stream_options", {}).get("include_usage"):
        chunks.append({"choices": [], "usage": usage})
    events = [json.dumps(head | {"object": "chat.completion.chunk"} | chunk) for chunk in chunks]
    body = "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
    return Fault(200, body, {"Content-Type": "text/event-stream"})


def _deltas(message):
    yield {"role": "assistant", "content": ""}
    for word in re.findall(r"\s*\S+", message.get("reasoning_content", "")):
        yield {"reasoning_content": word}
    for word in re.findall(r"\s*\S+", message["content"] or ""):
        yield {"content": word}
    for index, call in enumerate(message.get("tool_calls", [])):
        function = call["function"]
        yield {"tool_calls": [call | {"index": index, "function": function | {"arguments": ""}}]}
        for piece in re.findall(r"(?s).{1,8}", function["arguments"]):
            yield {"tool_calls": [{"index": index, "function": {"arguments": piece}}]}
