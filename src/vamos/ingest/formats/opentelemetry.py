"""OpenTelemetry's GenAI spans, from a console exporter or as OTLP JSON.

Each chat span holds the conversation so far, so a call is put together from all of its spans.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from vamos.ingest.formats.common import Json, at, first, speech, tool_call, tool_result
from vamos.spec.json_text import data_in

_WORDLESS = ("reasoning", "compaction", "blob", "file", "uri")


def spans_in(record: Any) -> list[Json] | None:
    match record:
        case {"resourceSpans": [*resources]}:
            scopes = [scope for each in resources for scope in at(each, "scopeSpans") or []]
            spans = [span for scope in scopes for span in at(scope, "spans") or []]
            return [span | {"attributes": _pairs(span.get("attributes"))} for span in spans]
        case {"attributes": dict(), "name": _} if "messages" not in record:
            return [record]
    return None


def calls_in(spans: Sequence[Json]) -> Iterator[Json]:
    """Yields a call for each conversation id, or else for each trace."""
    names = {
        _trace(s): name for s in spans if (name := s["attributes"].get("gen_ai.conversation.id"))
    }
    calls: dict[str, list[Json]] = {}
    for span in sorted(spans, key=lambda s: str(first(s, "startTimeUnixNano", "start_time"))):
        name = span["attributes"].get("gen_ai.conversation.id") or names.get(_trace(span))
        calls.setdefault(str(name or _trace(span)), []).append(span)
    for name, own in calls.items():
        if messages := _conversation(own):
            yield {"id": name, "messages": [*_policy(own), *_with_failures(messages, own)]}


def message(item: Json) -> list[Json] | None:
    if not isinstance(parts := item.get("parts"), list) or "content" in item:
        return None
    messages = []
    for part in parts:
        match part:
            case {"type": "tool_call" | "server_tool_call"}:
                arguments = first(part, "arguments", "server_tool_call")
                messages.append(tool_call(part.get("id"), part.get("name"), arguments))
            case {"type": "tool_call_response" | "server_tool_call_response"}:
                result = first(part, "response", "result", "server_tool_call_response")
                messages.append(tool_result(part.get("id"), None, result, part.get("is_error")))
            case {"type": "text", "content": words} | {"text": words}:
                messages.append(speech(item.get("role"), words))
            case _ if at(part, "type") not in _WORDLESS:
                raise ValueError(f"a message part of type '{at(part, 'type')}' is not known")
    return messages


def _conversation(spans: Sequence[Json]) -> list[Json]:
    whole: list[Json] = []
    for span in spans:
        given = [m for m in _messages(span, "input") if m["role"] != "system"]
        if given and given[0] in whole[:1]:
            whole = given if len(given) >= len(whole) - 1 else whole
        else:  # its history was trimmed, or it holds only what is new
            sizes = range(min(len(given), len(whole)), 0, -1)
            whole = whole + given[next((n for n in sizes if whole[-n:] == given[:n]), 0) :]
        whole = whole + [m for m in _messages(span, "output")[:1] if m not in whole[-1:]]
    return whole


def _messages(span: Json, side: str) -> list[Json]:
    messages = data_in(span["attributes"].get(f"gen_ai.{side}.messages")) or []
    if not isinstance(messages, list):
        raise ValueError(f"gen_ai.{side}.messages is not a JSON list; was it truncated?")
    return [{"role": at(each, "role"), "parts": at(each, "parts")} for each in messages]


def _policy(spans: Sequence[Json]) -> list[Json]:
    for span in spans:
        if parts := data_in(span["attributes"].get("gen_ai.system_instructions")):
            return [
                {"role": "system", "parts": parts}
                if isinstance(parts, list)
                else speech("system", parts)
            ]
        if own := [m for m in _messages(span, "input") if m["role"] == "system"]:
            return own
    return []


def _with_failures(messages: list[Json], spans: Sequence[Json]) -> list[Json]:
    """Marks failed tools, which only the span that ran the tool records."""
    failed = {
        span["attributes"].get("gen_ai.tool.call.id")
        for span in spans
        if "error.type" in span["attributes"]
        or (at(span, "status", "status_code") or at(span, "status", "code"))
        in (2, "ERROR", "STATUS_CODE_ERROR")
    } - {None}
    for each in messages:
        for part in each["parts"] or []:
            if at(part, "id") in failed:
                part["is_error"] = True
    return messages


def _trace(span: Json) -> Any:
    return first(span, "traceId", "trace_id") or at(span, "context", "trace_id")


def _pairs(attributes: Any) -> Json:
    return {each["key"]: _value(each.get("value")) for each in attributes or []}


def _value(value: Any) -> Any:
    match value:
        case {"arrayValue": items}:
            return [_value(each) for each in items.get("values", [])]
        case {"kvlistValue": items}:
            return _pairs(items.get("values"))
    return next(iter((value or {}).values()), None)
