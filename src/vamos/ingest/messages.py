"""A conversation in OpenAI's chat format, as the events of a call.

A transcript has no clock, so each event takes no time and lies at the number of its message.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from vamos.ingest.acts import act_of
from vamos.ingest.json_lines import parse_json
from vamos.record.events import AgentSpeech, CallerSpeech, Event, ToolCall

MAX_SPOKEN_CHARACTERS = 20_000
_AFTER_WORDS = 0.001
"""A message's tool calls follow its words."""
_WORDLESS_PARTS = ("image_url", "input_image", "file", "input_file", "thinking", "reasoning")
_ERROR = re.compile(r"\s*error\b", re.IGNORECASE)


def _text_of(content: Any) -> str:
    """Text, a number, null, or a list of content parts."""
    if isinstance(content, list):
        return " ".join(filter(None, map(_text_of, content)))
    if not isinstance(content, dict):
        return "" if content is None else str(content).strip()
    kind = content.get("type")
    for key in ("text", "refusal", "transcript"):
        if key in content and kind not in _WORDLESS_PARTS:
            return _text_of(content[key])
    if kind in (*_WORDLESS_PARTS, "input_audio"):
        return ""
    raise ValueError(f"a content part of type '{kind}' is not in OpenAI's chat format")


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


class Foreign(BaseModel):
    """Written by other programs, which add keys of their own."""

    model_config = ConfigDict(frozen=True, defer_build=True, coerce_numbers_to_str=True)


class Function(Foreign):
    name: str
    arguments: Any = None


class ToolRequest(Foreign):
    id: str | None = None
    function: Function

    @model_validator(mode="before")
    @classmethod
    def _other_shapes(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "function" in data:
            return data
        if isinstance(custom := data.get("custom"), dict):
            return data | {"function": custom | {"arguments": {"input": custom.get("input")}}}
        return data | {"function": data}


class Message(Foreign):
    role: Annotated[
        Literal["system", "developer", "user", "assistant", "tool", "function"],
        BeforeValidator(_lower),
    ]
    content: Annotated[str, BeforeValidator(_text_of)] = ""
    name: str | None = None
    tool_calls: list[ToolRequest] | None = None
    function_call: Function | None = None
    tool_call_id: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _finds_its_words(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        content, audio = data.get("content"), data.get("audio")
        if _lower(data.get("role")) in ("tool", "function"):
            parts = isinstance(content, list) and all(
                isinstance(part, dict) and part.get("type") == "text" for part in content
            )
            as_data = not isinstance(content, str) and not (parts and content)
            return data | {"content": json.dumps(content)} if as_data else data
        if content in (None, "", []) and isinstance(audio, dict):
            if "transcript" not in audio:
                raise ValueError("it holds audio with no transcript, so its words are unknown")
            return data | {"content": audio["transcript"]}
        if not data.keys() & {"content", "refusal", "tool_calls", "function_call"}:
            raise ValueError("the key 'content' is missing")
        return data | {"content": data.get("refusal")} if content in (None, "", []) else data

    @model_validator(mode="after")
    def _is_sayable(self) -> "Message":
        if self.role in ("user", "assistant") and len(self.content) > MAX_SPOKEN_CHARACTERS:
            raise ValueError(f"longer than the limit of {MAX_SPOKEN_CHARACTERS:,} characters")
        return self

    @property
    def requests(self) -> list[ToolRequest]:
        older = [ToolRequest(function=self.function_call)] if self.function_call else []
        return [*(self.tool_calls or []), *older] if self.role == "assistant" else []


Messages = Annotated[list[Message], Field(max_length=2000)]


def policy_in(messages: Sequence[Message]) -> list[str]:
    return [message.content for message in messages if message.role in ("system", "developer")]


def events_in(messages: Sequence[Message]) -> list[Event]:
    events: list[Event] = list(_tool_calls(messages))
    for t, message in enumerate(messages, 1):
        if (text := message.content) and message.role == "assistant":
            events.append(AgentSpeech(t=t, end=t, text=text))
        elif text and message.role == "user":
            events.append(CallerSpeech(t=t, end=t, text=text, meant=text, act=act_of(text)))
    return sorted(events, key=lambda event: event.t)


def _tool_calls(messages: Sequence[Message]) -> Iterator[ToolCall]:
    """A call with no result counts as failed, unless the transcript leaves out all results."""
    asked: list[tuple[int, ToolRequest]] = []
    results: dict[int, Any] = {}
    for t, message in enumerate(messages, 1):
        asked += [(t, request) for request in message.requests]
        if message.role not in ("tool", "function"):
            continue
        fitting = [
            index
            for index, (_, request) in enumerate(asked)
            if index not in results and _answers(message, request)
        ]
        if not fitting:  # its request is missing, but its result still supports what is said
            fitting = [len(asked)]
            asked.append((t, ToolRequest(function=Function(name=message.name or "unknown"))))
        results[min(fitting, key=lambda index: -asked[index][0])] = _data(message.content)
    for index, (t, request) in enumerate(asked):
        result = results.get(index, {"error": "no result is recorded"} if results else None)
        arguments = _data(request.function.arguments or {})
        yield ToolCall(
            t=t + _AFTER_WORDS,
            end=t + _AFTER_WORDS,
            name=request.function.name,
            arguments=arguments if isinstance(arguments, dict) else {"malformed": arguments},
            result=result,
            error=_is_error(result),
            reported=True,
        )


def _answers(message: Message, request: ToolRequest) -> bool:
    if message.tool_call_id and request.id:
        return message.tool_call_id == request.id
    return message.name in (None, request.function.name)


def _data(value: Any) -> Any:
    try:
        return parse_json(value) if isinstance(value, str) else value
    except ValueError:
        return value


def _is_error(result: Any) -> bool:
    if not isinstance(result, dict):
        return isinstance(result, str) and bool(_ERROR.match(result))
    denied = result.get("success") is False or result.get("ok") is False
    return bool(result.get("error")) or denied or result.get("status") == "error"
