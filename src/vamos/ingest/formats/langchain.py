"""LangChain's messages, from `model_dump`, `messages_to_dict` or `dumpd`."""

from vamos.ingest.formats.common import Json, at, speech, tool_call, tool_result

_TYPES = ("human", "ai", "system", "tool")
_TOOL_PARTS = ("tool_use", "tool_call", "function_call")


def message(item: Json) -> list[Json] | None:
    fields = item.get("kwargs") or item.get("data") or item
    class_name = str(at(item, "id", -1)).removesuffix("Chunk").removesuffix("Message").lower()
    kind = class_name if "lc" in item else item.get("type")
    if kind not in _TYPES or "role" in item or not isinstance(fields, dict):
        return None
    content = fields.get("content")
    if kind == "tool":
        failed = fields.get("status") == "error" or None  # "success" is only its default
        return [tool_result(fields.get("tool_call_id"), fields.get("name"), content, failed)]
    requests = fields.get("tool_calls") or at(fields, "additional_kwargs", "tool_calls")
    if requests and isinstance(content, list):  # it repeats them in the provider's own form
        content = [part for part in content if at(part, "type") not in _TOOL_PARTS]
    messages = [speech(kind, content) | {"tool_calls": requests}]
    for invalid in fields.get("invalid_tool_calls") or []:
        id, name = at(invalid, "id"), at(invalid, "name") or "unknown"
        messages += [tool_call(id, name, at(invalid, "args")), tool_result(id, name, None, True)]
    return messages
