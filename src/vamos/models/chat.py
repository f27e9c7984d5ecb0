"""A chat model on an OpenAI-compatible endpoint, whole or streamed."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from vamos.errors import CannotRun
from vamos.models.call_id import call_header
from vamos.models.endpoint import Endpoint, ErrorInReply
from vamos.models.protocols import (
    JsonSchema,
    Message,
    ModelError,
    Reply,
    ToolDeclaration,
    ToolRequest,
)
from vamos.spec.models import ChatSettings

_ROUTE = "/chat/completions"
_SAMPLING = {
    "temperature",
    "top_p",
    "frequency_penalty",
    "presence_penalty",
    "seed",
    "reasoning_effort",
    "max_tokens",
}
_THINKING = re.compile(r"\A\s*<think>.*?(</think>|\Z)", re.DOTALL)
_without_structured_output: set[tuple[str, str]] = set()


def request_body(
    settings: ChatSettings, messages: Sequence[Message], tools: Sequence[ToolDeclaration]
) -> dict[str, Any]:
    body = settings.model_dump(include={"model", *_SAMPLING}, exclude_none=True)
    body["messages"] = list(messages)
    if tools:
        body["tools"] = list(tools)
    return body | settings.extra


class EndpointChat:
    def __init__(self, settings: ChatSettings) -> None:
        self.name = settings.model
        self._settings, self._headers = settings, call_header()

    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolDeclaration] = (),
        *,
        schema: JsonSchema | None = None,
    ) -> Reply:
        def read(body: bytes) -> Reply:
            draft = _Draft(len(messages))
            draft.add(body, "message")
            return draft.reply()

        endpoint = Endpoint(self._settings, _ROUTE, self._headers)
        model = (self._settings.base_url, self.name)
        options = {}
        if schema and model not in _without_structured_output:
            named = {"name": "reply", "schema": schema, "strict": _is_strict(schema)}
            options["response_format"] = {"type": "json_schema", "json_schema": named}
        try:
            reply = endpoint.post(read, **self._request(messages, tools, **options))
        except (CannotRun, ModelError):
            if not options or endpoint.refusal is None:
                raise
            reply = endpoint.post(read, **self._request(messages, tools))
            _without_structured_output.add(model)
        return replace(reply, throttled_s=endpoint.throttled_s)

    def stream(
        self, messages: Sequence[Message], tools: Sequence[ToolDeclaration] = ()
    ) -> Iterator[str | Reply]:
        def read(chunks: Iterator[bytes]) -> Iterator[str | Reply]:
            draft, said = _Draft(len(messages)), 0
            for part, data in _events(chunks):
                if data == b"[DONE]":
                    draft.finished = True
                    continue
                draft.add(data, part)
                if len(text := draft.text) > said and not "<think>".startswith(text):
                    yield text[said:]
                    said = len(text)
            if not draft.finished:
                raise ValueError("the stream ended early")
            yield replace(draft.reply(), throttled_s=endpoint.throttled_s)

        endpoint = Endpoint(self._settings, _ROUTE, self._headers)
        streaming = {"stream": True, "stream_options": {"include_usage": True}}
        return endpoint.stream(read, **self._request(messages, tools, **streaming))

    def _request(
        self, messages: Sequence[Message], tools: Sequence[ToolDeclaration], **options: Any
    ) -> dict[str, Any]:
        body = options | request_body(self._settings, messages, tools)
        # OpenAI's reasoning models refuse the old name, and some other servers know no other.
        if "max_tokens" in body and urlsplit(self._settings.base_url).hostname == "api.openai.com":
            body["max_completion_tokens"] = body.pop("max_tokens")
        return {"json": body}


def _is_strict(schema: Any) -> bool:
    """OpenAI enforces a schema only if each of its objects is closed and requires all its keys."""
    if isinstance(schema, list):
        return all(map(_is_strict, schema))
    if not isinstance(schema, dict):
        return True
    closed = schema.get("additionalProperties") is False
    if schema.get("type") == "object" and not (
        closed and set(schema.get("required", ())) == set(schema.get("properties", ()))
    ):
        return False
    return _is_strict(list(schema.values()))


def _events(chunks: Iterator[bytes]) -> Iterator[tuple[str, bytes]]:
    """Each server-sent event as a `delta`, or one `message` from a server that does not stream."""
    rest, other_lines = b"", []
    for chunk in chunks:
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            if not line.startswith(b"data:"):
                other_lines.append(line)
            elif data := line[5:].strip():
                yield "delta", data
    if rest.startswith(b"data:"):
        yield "delta", rest[5:].strip()
    elif (whole := b"".join([*other_lines, rest]).strip()).startswith(b"{"):
        yield "message", whole


class _Draft:
    """A reply as it is put together, from one whole message or from many deltas."""

    def __init__(self, position: int) -> None:
        self._position = position
        self._content = ""
        self._requests: dict[object, ToolRequest] = {}
        self._usage: dict[str, float] = {}
        self.finished = False

    @property
    def text(self) -> str:
        """What is meant to be said: some local servers leave the model's reasoning in front."""
        return _THINKING.sub("", self._content).strip()

    def add(self, data: bytes, part: str) -> None:
        payload = json.loads(data)
        if payload.get("error"):
            raise ErrorInReply(data.decode())
        self._usage = _usage(payload.get("usage") or {}) or self._usage
        if not payload.get("choices"):
            if part == "message":
                raise ValueError("it has no choices")
            return
        choice = payload["choices"][0]
        self.finished |= part == "message" or bool(choice.get("finish_reason"))
        message = choice[part] if part == "message" else choice.get(part) or {}
        content = message.get("content") or message.get("refusal") or ""
        if isinstance(content, list):
            content = "".join(piece.get("text", "") for piece in content)
        self._content += content.encode(errors="replace").decode()  # JSON allows lone surrogates
        for index, call in enumerate(message.get("tool_calls") or []):
            self._add_request(index if part == "message" else self._slot(call), call)

    def _slot(self, call: dict[str, Any]) -> object:
        """Which request a delta continues. Some servers give no index, but an id with the first."""
        if call.get("index") is not None:
            return call["index"]
        return call.get("id") or next(reversed(self._requests), 0)

    def _add_request(self, slot: object, call: dict[str, Any]) -> None:
        made_up_id = f"call_{self._position}_{len(self._requests)}"
        known = self._requests.get(slot) or ToolRequest(made_up_id, "", "")
        function = call.get("function") or {}
        arguments = function.get("arguments") or ""
        self._requests[slot] = ToolRequest(
            str(call.get("id") or known.id),
            str(function.get("name") or known.name),
            known.arguments + (arguments if isinstance(arguments, str) else json.dumps(arguments)),
            call.get("extra_content") or known.extra_content,
        )

    def reply(self) -> Reply:
        requests = (replace(r, arguments=r.arguments or "{}") for r in self._requests.values())
        return Reply(self.text, tuple(requests), self._usage)


def _usage(usage: dict[str, Any]) -> dict[str, float]:
    counts = {
        "input_tokens": usage.get("prompt_tokens"),
        "cached_tokens": (usage.get("prompt_tokens_details") or {}).get("cached_tokens"),
        "output_tokens": usage.get("completion_tokens"),
    }
    return {name: count for name, count in counts.items() if isinstance(count, int | float)}
