"""A CSV file with a row for each turn, or a row for each call with its transcript in one cell."""

from collections.abc import Iterator
from pathlib import Path

from vamos.errors import InputError
from vamos.ingest.formats import plain_text
from vamos.ingest.formats.common import Json, day, role_of, seconds, speech, tool_call, tool_result
from vamos.spec.table import Row, has_header, read_table

_COLUMNS = {
    "call": ("call_id", "conversation_id", "conversation", "session_id", "contact_id", "session"),
    "speaker": ("role", "participant", "participant_role", "party", "who", "from", "author"),
    "text": ("content", "message", "utterance", "words", "said", "transcript"),
    "start": ("start_s", "start_time", "timestamp", "time", "seconds"),
    "end": ("end_s", "end_time"),
    "tool": ("tool_name", "function", "function_name"),
    "arguments": ("args", "tool_arguments", "tool_input"),
    "result": ("tool_result", "tool_output", "output"),
}


def is_table(text: str) -> bool:
    return has_header(text, _COLUMNS, ["speaker"]) and has_header(text, _COLUMNS, ["text"])


def calls_in(text: str, path: Path) -> Iterator[tuple[int, Json]]:
    rows = read_table(text, path, _COLUMNS, ["text"])
    if not any("speaker" in row.cells for row in rows):
        for row in rows:
            calls = list(plain_text.calls_in(row.cells["text"], path, row.line))
            if len(calls) != 1:
                raise InputError(
                    f"{path}:{row.line}: give a 'speaker' column, or one whole call in each row"
                )
            yield row.line, calls[0][1] | {"id": row.cells.get("call") or row.cells.get("id")}
        return
    ids = [row.cells.get("id") for row in rows]
    key = "call" if "call" in rows[0].cells or len(set(ids)) == len(ids) else "id"
    name, by_call = None, dict[str | None, list[Row]]()
    for row in rows:
        name = row.cells.get(key) or name  # a merged cell gives it only once
        by_call.setdefault(name, []).append(row)
    for name, own in by_call.items():
        messages = [message for row in own for message in _messages(row, path)]
        call = {"id": name, "messages": messages, "today": day(own[0].cells.get("start"))}
        yield own[0].line, call | {"words_only": "tool" not in own[0].cells}


def _messages(row: Row, path: Path) -> list[Json]:
    cells, role = row.cells, role_of(row.cells["speaker"])
    start, end = seconds(cells.get("start")), seconds(cells.get("end"))
    said = [] if role == "tool" else [speech(cells["speaker"], cells["text"], start, end)]
    if not (tool := cells.get("tool")):
        if not said or any(cells[key] for key in cells if "tool" in key):
            raise InputError(
                f"{path}:{row.line}: a tool call needs the columns 'tool', 'arguments' and 'result'"
            )
        return said
    id, result = f"line {row.line}", cells.get("result") or ("" if said else cells["text"])
    used = [tool_call(id, tool, cells.get("arguments")), tool_result(id, tool, result)]
    return [*used, *said] if cells["speaker"] else used
