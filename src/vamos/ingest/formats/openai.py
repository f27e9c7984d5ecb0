"""OpenAI's Responses API, and the ways in which other programs vary its chat format."""

from vamos.ingest.formats.common import (
    Json,
    first,
    role_of,
    seconds,
    speech,
    tool_call,
    tool_result,
)

_OTHER_KEYS = {
    "toolCalls": "tool_calls",
    "toolCallId": "tool_call_id",
    "functionCall": "function_call",
    "isError": "is_error",
    "message": "content",
}


def call(record: Json) -> Json | None:
    if "messages" in record:
        return None
    said = [speech("user", each)] if isinstance(each := record.get("input"), str) else each
    parts = [part for part in (said, record.get("output")) if isinstance(part, list)]
    if not parts:
        return None
    policy = [speech("system", record["instructions"])] if record.get("instructions") else []
    return {"messages": [*policy, *(item for part in parts for item in part)]}


def message(item: Json) -> list[Json] | None:
    id, name = first(item, "call_id", "id"), item.get("name")
    start = seconds(first(item, "start_s", "timestamp", "created_at"))
    match item:
        case {"type": "function_call" | "custom_tool_call"} if "role" not in item:
            arguments = {"input": item["input"]} if "input" in item else item.get("arguments")
            return [tool_call(id, name, arguments, start)]
        case {"type": "function_call_output" | "custom_tool_call_output"}:
            return [tool_result(id, name, item.get("output"), item.get("is_error"), start)]
        case {"type": "mcp_call"}:
            result = {"error": item["error"]} if item.get("error") else item.get("output")
            return [tool_call(id, name, item.get("arguments")), tool_result(id, name, result)]
        case {"type": "reasoning" | "mcp_list_tools"}:
            return []
        case {"role": role}:
            return [_chat_message(item) | {"role": role_of(role) or role, "start_s": start}]
        case {"type": str(kind)} if kind.endswith(("_call", "_output")):
            raise ValueError(f"an item of type '{kind}' is a tool call of a kind that is not known")
    return None


def _chat_message(item: Json) -> Json:
    message = {_OTHER_KEYS[key]: item[key] for key in item.keys() & _OTHER_KEYS.keys()}
    message |= {key: value for key, value in item.items() if key not in _OTHER_KEYS}
    if role_of(item["role"]) != "tool":
        return message
    error = True if item.get("status") in ("error", "failed") else item.get("error")
    failed = message.get("is_error") if error is None else bool(error)
    return message | {"is_error": failed}
