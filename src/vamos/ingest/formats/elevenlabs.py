"""ElevenLabs Agents: a conversation from its API or its post-call webhook."""

from typing import Any

from vamos.ingest.formats.common import Json, at, day, seconds, speech, tool_call, tool_result


def call(record: Json) -> Json | None:
    match record["data"] if at(record, "data", "conversation_id") else record:
        case {"conversation_id": name, "transcript": [*messages]} as conversation:
            today = day(at(conversation, "metadata", "start_time_unix_secs"))
            return {"id": name, "messages": messages, "today": today}
    return None


def message(item: Json) -> list[Json] | None:
    requests, results = item.get("tool_calls") or [], item.get("tool_results") or []
    has_own_tools = at(requests, 0, "tool_name") or at(results, 0, "tool_name")
    if "role" not in item or not ("time_in_call_secs" in item or has_own_tools):
        return None
    start = seconds(item.get("time_in_call_secs"))
    words = speech(item["role"], item.get("message"), start)
    calls = [
        tool_call(at(each, "request_id"), at(each, "tool_name"), at(each, "params_as_json"))
        for each in requests
    ]
    answers = [_result(each) for each in results]
    return [words, *calls, *answers] if calls else [*answers, words]


def _result(result: Any) -> Json:
    skipped = at(result, "is_blocked") or at(result, "tool_has_been_called") is False
    id, name, value = (at(result, key) for key in ("request_id", "tool_name", "result_value"))
    return tool_result(id, name, value, skipped or at(result, "is_error"))
