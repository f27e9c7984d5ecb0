"""Finds the calls in a file of transcripts, whatever its format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from vamos.errors import InputError
from vamos.ingest.formats import as_call, is_message, opentelemetry, plain_text, spreadsheet
from vamos.ingest.formats.common import Json, at, first
from vamos.ingest.json_lines import numbered_lines, parse_line, read_log

SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".txt")

Record = tuple[int, Any]
"""A call's first line, and the call or the `InputError` that says why it cannot be read."""

_JSON = re.compile(r'\A\s*\[?\s*[{\[]\s*["{]|^\s*\{ ?"\w+":', re.MULTILINE)
_DECORATION = re.compile(r"\x1b\[[\d;]*m|^```\w*$", re.MULTILINE)
"""Colours and code fences, which come along when text is copied from a terminal or a chat."""
_LISTS_OF_CALLS = ("calls", "conversations", "results", "data", "items")
_CALL_IDS = ("conversation_id", "session_id", "call_id")


def records_in(path: Path) -> list[Record]:
    text, suffix = read_log(path), path.suffix.lower()
    if "json" in suffix or (suffix not in (".csv", ".tsv") and _JSON.search(text)):
        return sorted(_json_records(text, path), key=lambda record: record[0])
    text = _DECORATION.sub("", text).replace("\u00a0", " ")
    is_table = suffix in (".csv", ".tsv") or spreadsheet.is_table(text)
    records = list((spreadsheet if is_table else plain_text).calls_in(text, path))
    if not records:
        raise InputError(f"{path}: no turns were found; a turn begins with 'Agent:' or 'Caller:'")
    return records


def _json_records(text: str, path: Path) -> Iterator[Record]:
    """A record is a call, a page of calls, a span, or one message of a call."""
    spans: list[Json] = []
    messages: dict[Any, list[Record]] = {}
    name, problems = None, list[Record]()
    for number, line in numbered_lines(text):
        with _reported(problems, path, number):
            record = parse_line(line)
            if (found := opentelemetry.spans_in(record)) is not None:
                spans += found
            elif is_message(record):
                # On a tool's item, `call_id` is that of the tool call.
                name = (first(record, *_CALL_IDS) if "role" in record else None) or name
                messages.setdefault(name, []).append((number, record))
            else:
                yield from ((number, as_call(each)) for each in _calls(record))
    for name, own in messages.items():
        with _reported(problems, path, own[0][0]):
            if problems:
                raise ValueError("the call is not graded, since one of its lines may be missing")
            call = as_call({"id": name, "messages": [message for _, message in own]})
            tools = any(m.get("tool_calls") or m["role"] == "tool" for m in call["messages"])
            yield own[0][0], call | {"words_only": not tools}
    with _reported(problems, path, 1):
        yield from ((1, as_call(call)) for call in opentelemetry.calls_in(spans))
    yield from problems


def _calls(record: Any) -> list[Any]:
    if isinstance(record, list) and record and is_message(record[0]):
        return [{"messages": record}]
    for key in _LISTS_OF_CALLS:
        calls = at(record, key)
        if isinstance(at(calls, 0), dict) and "messages" not in record and not is_message(calls[0]):
            return list(calls)
    return [record]


@contextmanager
def _reported(problems: list[Record], path: Path, number: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        problems.append((number, InputError(f"{path}:{number}: {error}")))
    except (TypeError, AttributeError, LookupError) as error:
        cause = f"a field has a shape that its platform does not export ({error})"
        problems.append((number, InputError(f"{path}:{number}: {cause}")))
