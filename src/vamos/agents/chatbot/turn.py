"""The input of one chatbot turn, and the parsing of its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Protocol

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from vamos.errors import AgentFault
from vamos.record.events import ToolCall
from vamos.spec import messages as chat

_MESSAGES = TypeAdapter(chat.Messages)
_LANGCHAIN_ROLES = {"ai": "assistant", "human": "user", "tool": "tool", "system": "system"}
_TEXT_KEYS = ("reply", "response", "text", "output", "answer", "message")


@dataclass(frozen=True)
class Prompt:
    messages: list[dict[str, Any]]
    """The conversation in OpenAI's chat format, with no system message."""
    tools: Sequence[dict[str, Any]] = ()
    policy: str = ""
    today: date | None = None


@dataclass(frozen=True)
class Turn:
    text: str
    ran: Sequence[ToolCall] = ()
    """The tools that the bot ran itself."""
    wanted: Sequence[ToolCall] = ()
    """The tools that it asks for at the end, which have no result."""
    shows_tools: bool = False
    """The answer has a form that would include the bot's own tool calls, if it made any."""


class Chatbot(Protocol):
    @property
    def name(self) -> str: ...

    def reply(self, prompt: Prompt) -> Turn:
        """Blocks until the bot has answered. Raises AgentFault if it cannot."""


def read_turn(answer: Any) -> Turn:
    """From a string, a message, a chat completion, or a list of messages."""
    answer = _unwrapped(plain(answer))
    if answer is None or isinstance(answer, str):
        return Turn(answer or "")
    is_list = isinstance(answer, list)
    if is_list and answer and all(isinstance(piece, str) for piece in answer):
        return Turn(" ".join(answer))
    try:
        listed = [
            new for each in (answer if is_list else [answer]) for new in _in_chat_format(each)
        ]
        messages = _MESSAGES.validate_python(listed)
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise AgentFault(
            f"expected a string or OpenAI chat messages, but got {str(answer)[:120]}"
            f" ({where}: {problem['msg']})"
        ) from None
    # A bot may hand back the whole conversation.
    asked = [place for place, message in enumerate(messages) if message.role == "user"]
    new = messages[asked[-1] + 1 :] if asked else messages
    calls = list(chat.tool_calls_in(new, [0] * len(new)))
    done = len(calls) - len(new[-1].requests if new else ())
    text = " ".join(m.content for m in new if m.role == "assistant" and m.content)
    return Turn(text, calls[:done], calls[done:], shows_tools=is_list)


def plain(value: Any) -> Any:
    """Converts SDK objects to JSON data."""
    try:
        return to_jsonable_python(value, fallback=lambda each: getattr(each, "__dict__", str(each)))
    except ValueError as error:
        raise AgentFault(f"its reply cannot be read as JSON: {error}") from None


def _unwrapped(answer: Any) -> Any:
    if not isinstance(answer, dict) or "role" in answer:
        return answer
    match answer:
        case {"messages": list(messages)}:
            return messages
        case {"choices": [{"message": message}, *_]}:
            return message
    key = next((key for key in _TEXT_KEYS if key in answer), None)
    return answer[key] if key else answer


def _in_chat_format(item: Any) -> list[Any]:
    """Also takes the messages of LangChain, Anthropic and OpenAI's Responses API."""
    match item:
        case {"type": "function_call" | "tool_use", "name": name}:
            arguments = item.get("arguments", item.get("input"))
            call = {"id": item.get("call_id", item.get("id")), "name": name, "arguments": arguments}
            return [{"role": "assistant", "tool_calls": [call]}]
        case {"type": "function_call_output" | "tool_result"}:
            result = {"content": item.get("output", item.get("content"))}
            call_id = item.get("call_id", item.get("tool_use_id"))
            return [
                {"role": "tool", "tool_call_id": call_id, "is_error": item.get("is_error")} | result
            ]
        case {"type": "reasoning"}:
            return []
        case {"type": str(kind), "content": _} if "role" not in item and kind in _LANGCHAIN_ROLES:
            failed = {"is_error": True} if item.get("status") == "error" else {}
            content = item["content"]
            if kind == "ai" and isinstance(content, list):  # its tool calls are listed twice
                content = [part for part in content if not _is_tool_block(part)]
            return [item | failed | {"role": _LANGCHAIN_ROLES[kind], "content": content}]
        case {"role": role, "content": list(parts)} if any(map(_is_tool_block, parts)):
            words = [part for part in parts if not _is_tool_block(part)]
            tools = [new for part in parts if _is_tool_block(part) for new in _in_chat_format(part)]
            if role != "assistant":
                return tools
            calls = [call for each in tools for call in each.get("tool_calls", ())]
            return [{"role": role, "content": words, "tool_calls": calls}]
        case dict() if "role" not in item and "content" in item:
            return [item | {"role": "assistant"}]
    return [item]


def _is_tool_block(part: Any) -> bool:
    return isinstance(part, dict) and part.get("type") in ("tool_use", "tool_result")
