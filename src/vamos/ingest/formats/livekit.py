"""LiveKit Agents: a session report, or a session's history."""

from vamos.ingest.formats.common import Json, at, day, first, seconds, speech


def call(record: Json) -> Json | None:
    messages = at(record, "chat_history", "items") or record.get("items")
    if "messages" in record or not isinstance(messages, list):
        return None
    today = day(at(messages, 0, "created_at"))
    return {"id": first(record, "job_id", "room"), "messages": messages, "today": today}


def message(item: Json) -> list[Json] | None:
    """Its tool calls have the shape of OpenAI's Responses API, whose reader takes them."""
    match item:
        case {"type": "agent_handoff"}:
            return []
        case {"type": "agent_config_update"}:
            return [speech("system", item.get("instructions"))]
        case {"type": "message", "role": role, "content": words, "created_at": created}:
            start = seconds(at(item, "metrics", "started_speaking_at") or created)
            return [speech(role, words, start, seconds(at(item, "metrics", "stopped_speaking_at")))]
    return None
