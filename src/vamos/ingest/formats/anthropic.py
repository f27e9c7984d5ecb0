"""Anthropic's Messages API, in which tool calls and their results are parts of a message."""

from vamos.ingest.formats.common import Json, at, speech, tool_call, tool_result

_USES = ("tool_use", "server_tool_use", "mcp_tool_use")


def call(record: Json) -> Json | None:
    match record:
        case {"system": str() | list() as policy, "messages": [*messages]}:
            return {"messages": [speech("system", policy), *messages]}
    return None


def message(item: Json) -> list[Json] | None:
    parts = item.get("content")
    if not isinstance(parts, list):
        return None
    kinds = [str(at(part, "type")) for part in parts]
    if not any(kind in _USES or kind.endswith("tool_result") for kind in kinds):
        return None
    messages = []
    for kind, part in zip(kinds, parts, strict=True):
        if kind in _USES:
            messages.append(tool_call(part.get("id"), part.get("name"), part.get("input")))
        elif kind.endswith("tool_result"):
            id, content = part.get("tool_use_id"), part.get("content")
            messages.append(tool_result(id, None, content, part.get("is_error")))
        else:
            messages.append(speech(item.get("role") or item.get("type"), [part]))
    return messages
