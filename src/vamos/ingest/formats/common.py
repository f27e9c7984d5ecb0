"""What the readers share: messages in OpenAI's chat format, speakers' names, and times."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

Json = dict[str, Any]

_SPEAKERS = {
    "assistant": "assistant, agent, bot, ai, model, rep, representative, advisor, adviser, "
    "operator, receptionist, virtual agent, voice agent, ai agent, virtual assistant, "
    "ai assistant, voice bot, voicebot, chatbot, custom bot",
    "user": "user, caller, customer, human, client, patient, member, guest",
    "system": "system",
    "tool": "tool, function, tool call, function call, tool result, function result, tool use",
}
_ROLES = {name: role for role, names in _SPEAKERS.items() for name in names.split(", ")}
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):(\d\d(?:[.,]\d+)?)")


def role_of(speaker: Any) -> str | None:
    return _ROLES.get(" ".join(re.findall(r"[a-z]+", str(speaker).lower())))


def speech(role: Any, words: Any, start_s: float | None = None, end_s: float | None = None) -> Json:
    return {"role": role_of(role) or role, "content": words, "start_s": start_s, "end_s": end_s}


def tool_call(id: Any, name: Any, arguments: Any, start_s: float | None = None) -> Json:
    request = {"id": id, "name": name, "arguments": arguments}
    return {"role": "assistant", "tool_calls": [request], "start_s": start_s}


def tool_result(
    id: Any, name: Any, result: Any, is_error: Any = None, start_s: float | None = None
) -> Json:
    found = {"tool_call_id": id, "name": name, "content": result, "is_error": is_error}
    return {"role": "tool", **found, "start_s": start_s}


def at(data: Any, *keys: str | int) -> Any:
    """Returns the value at that path, or None."""
    try:
        for key in keys:
            data = data[key]
    except (LookupError, TypeError):
        return None
    return data


def first(data: Json, *keys: str) -> Any:
    return next((data[key] for key in keys if data.get(key) not in (None, "")), None)


def seconds(value: Any, per_second: int = 1) -> float | None:
    """Parses a number, a clock reading such as 01:05, or an ISO timestamp."""
    if clock := _CLOCK.fullmatch(text := str(value).strip()):
        hours, minutes, rest = clock.groups("0")
        return int(hours) * 3600 + int(minutes) * 60 + float(rest.replace(",", "."))
    with suppress(ValueError):
        number = float(text.replace(",", ".")) / per_second
        return number / 1000 if number > 1e11 else number  # this large, it must be in milliseconds
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return None


def day(timestamp: Any) -> str | None:
    """The date, in UTC, of an ISO or Unix timestamp."""
    moment = seconds(timestamp) or 0
    return datetime.fromtimestamp(moment, UTC).date().isoformat() if 1e9 < moment < 1e10 else None
