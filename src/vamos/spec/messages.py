"""A conversation in OpenAI's chat format, and the tool calls that it holds."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    model_validator,
)

from vamos.record.events import ToolCall
from vamos.spec.json_text import data_in
from vamos.spec.tool_results import outcome_of

MAX_SPOKEN_CHARACTERS = 20_000
_AFTER_WORDS = 0.001
"""A message's tool calls follow its words."""
_WORDLESS_PARTS = (
    "image_url",
    "input_image",
    "file",
    "input_file",
    "thinking",
    "reasoning",
    "image",
    "image_content",
    "document",
    "redacted_thinking",
    "cache_breakpoint",
)
_TOOL_KEY = re.compile(r"(?i)(tool|function)_?(call|use|invocation|result|response|output)s?")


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
    """A model for data from other programs, which may add keys of their own."""

    model_config = ConfigDict(frozen=True, defer_build=True, coerce_numbers_to_str=True)


class Function(Foreign):
    name: str
    arguments: Any = Field(
        None, validation_alias=AliasChoices("arguments", "args", "input", "parameters", "params")
    )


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
    is_error: bool | None = None
    """On a tool's result, the platform's own flag."""
    start_s: FiniteFloat | None = None
    end_s: FiniteFloat | None = None
    """When it was spoken, in seconds from any fixed origin."""

    @model_validator(mode="before")
    @classmethod
    def _finds_its_words(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        for key in data.keys() - cls.model_fields.keys():
            if data[key] and _TOOL_KEY.fullmatch(key):
                raise ValueError(f"'{key}' looks like a tool call, in a form that is not known")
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
        return [*(self.tool_calls or []), *older] if self.role in ("assistant", "user") else []


Messages = Annotated[list[Message], Field(max_length=2000)]


def policy_in(messages: Sequence[Message]) -> list[str]:
    return [message.content for message in messages if message.role in ("system", "developer")]


def tool_calls_in(messages: Sequence[Message], times: Sequence[float]) -> Iterator[ToolCall]:
    """Each request with its result. `times` says when each message came.

    A call with no result counts as failed. If the conversation leaves out all results, its calls
    are unconfirmed instead.
    """
    asked: list[tuple[int, ToolRequest]] = []
    answers: dict[int, int] = {}
    for at, message in enumerate(messages):
        asked += [(at, request) for request in message.requests]
        if message.role not in ("tool", "function"):
            continue
        fitting = [index for index, (_, request) in enumerate(asked) if _answers(message, request)]
        waiting = [index for index in fitting if index not in answers]
        if not waiting and message.tool_call_id:  # a slow tool's later result replaces its first
            waiting = [index for index in fitting if asked[index][1].id]
        if not waiting:  # its request is missing, but its result still supports what is said
            waiting = [len(asked)]
            asked.append((at, ToolRequest(function=Function(name=message.name or "unknown"))))
        answers[min(waiting, key=lambda index: -asked[index][0])] = at
    for index, (at, request) in enumerate(asked):
        answer = messages[answers[index]] if index in answers else None
        missing = {"error": "no result is recorded"} if answers else None
        result = data_in(answer.content) if answer else missing
        outcome = outcome_of(result, answer.is_error if answer else None)
        arguments = data_in(request.function.arguments or {})
        yield ToolCall(
            t=times[at] + _AFTER_WORDS,
            end=max(times[at] + _AFTER_WORDS, times[answers.get(index, at)] - _AFTER_WORDS),
            name=request.function.name,
            arguments=arguments if isinstance(arguments, dict) else {"malformed": arguments},
            result=result,
            error=outcome == "error",
            unconfirmed=outcome == "unconfirmed",
            by="caller" if messages[at].role == "user" else "agent",
            reported=True,
        )


def _answers(message: Message, request: ToolRequest) -> bool:
    if message.tool_call_id and request.id:
        return message.tool_call_id == request.id
    return message.name in (None, request.function.name)
