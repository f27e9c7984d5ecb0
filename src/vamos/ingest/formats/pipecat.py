"""Pipecat: an LLM context, in which a slow tool's result comes later, in a message of its own."""

from vamos.ingest.formats.common import Json, tool_result
from vamos.spec.json_text import data_in


def message(item: Json) -> list[Json] | None:
    content = item.get("content")
    if not (isinstance(content, str) and "async_tool" in content):
        return None
    match data_in(content):
        case {"type": "async_tool", "tool_call_id": id, "status": "finished"} as payload:
            return [tool_result(id, None, payload.get("result"))]
        case {"type": "async_tool", "tool_call_id": id}:
            return [tool_result(id, None, "IN_PROGRESS")]
    return None
