"""Vapi: an end-of-call report, or a call from its API."""

from vamos.ingest.formats.common import Json, at, day, seconds, speech, tool_result


def call(record: Json) -> Json | None:
    report = record["message"] if at(record, "message", "artifact") else record
    artifact = report.get("artifact")
    messages = at(artifact, "messages") or at(artifact, "messagesOpenAIFormatted")
    if not messages:
        return None
    name = at(report, "call", "id") or report.get("id")
    return {"id": name, "messages": messages, "today": day(report.get("startedAt"))}


def message(item: Json) -> list[Json] | None:
    start = seconds(item.get("secondsFromStart"))
    match item:
        case {"role": "tool_calls", "toolCalls": requests}:
            return [speech("assistant", item.get("message"), start) | {"tool_calls": requests}]
        case {"role": "tool_call_result", "toolCallId": id}:
            result = {"error": item["error"]} if item.get("error") else item.get("result")
            return [tool_result(id, item.get("name"), result, start_s=start)]
        case {"role": role, "message": words, "secondsFromStart": _}:
            began, ended = seconds(item.get("time")), seconds(item.get("endTime"))
            end = start + ended - began if start is not None and began and ended else None
            return [item | speech(role, words, start, end)]
    return None
