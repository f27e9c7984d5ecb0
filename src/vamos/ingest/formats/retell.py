"""Retell: a call from its API or its webhook."""

from vamos.ingest.formats.common import Json, at, day, seconds, speech, tool_call, tool_result


def call(record: Json) -> Json | None:
    call = record["call"] if at(record, "call", "call_id") else record
    with_tools = call.get("transcript_with_tool_calls")
    if not (messages := with_tools or call.get("transcript_object")):
        return None
    today = day(call.get("start_timestamp"))
    name = call.get("call_id")
    return {"id": name, "messages": messages, "today": today, "words_only": not with_tools}


def message(item: Json) -> list[Json] | None:
    match item:
        case {"role": "tool_call_invocation"}:
            return [tool_call(item.get("tool_call_id"), item.get("name"), item.get("arguments"))]
        case {"role": "tool_call_result", "tool_call_id": id}:
            failed = None if item.get("successful") is None else not item["successful"]
            return [tool_result(id, None, item.get("content"), failed)]
        case {"role": "dtmf", "digit": digit}:
            return [speech("user", digit)]
        case {"role": "node_transition" | "transfer_target" | "sms" | "injected"}:
            return []  # none of these is speech between the caller and the agent
        case {"role": role, "content": text, "words": [*words]}:
            start, end = seconds(at(words, 0, "start")), seconds(at(words, -1, "end"))
            return [item | speech(role, text, start, end)]
    return None
