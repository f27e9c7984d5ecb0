"""JSON Lines as programs and editors save it, read so that a bad line spoils no other."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from vamos.errors import InputError
from vamos.spec.reader import MAX_DEPTH, Document, Location
from vamos.spec.text import decode, read_bytes, with_plain_newlines

MAX_FILE_BYTES = 200_000_000
MAX_LINE_BYTES = 5_000_000

_RECORD_START = re.compile(rb'(?<=[\r\n])(?=[ \t\xef\xbb\xbf]*\{ ?"\w\w)')


def parse_json(text: str) -> Any:
    """Raises ValueError with the cause. What it returns can be stored and read back."""
    try:
        data = json.loads(text, object_pairs_hook=_once_each, strict=False)
        too_deep = any(len(location) > MAX_DEPTH for location in _locations(data))
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise ValueError(f"not JSON: {cause} at character {error.pos + 1}") from None
    except RecursionError:
        too_deep = True
    if too_deep:
        raise ValueError(f"nested deeper than the limit of {MAX_DEPTH}")
    # JSON can hold half of a surrogate pair, and UTF-8 cannot.
    return json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace"))


def numbered_lines(path: Path) -> list[tuple[int, str]]:
    """The lines that are not blank. Indented JSON, or an array, gives a line for each object."""
    # Logs get joined and torn, and one record's bytes must not change how the others are read.
    records = _RECORD_START.split(read_bytes(path, MAX_FILE_BYTES))
    text = with_plain_newlines("".join(decode(record, "replace") for record in records))
    if text.lstrip().startswith(("[", "{\n")):
        with suppress(ValueError, RecursionError):
            return list(_objects(text))
    lines = (line.removeprefix("\ufeff").strip() for line in text.split("\n"))
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def document(path: Path, number: int, line: str) -> Document:
    """Its errors name the file and the line."""
    try:
        if len(line.encode()) > MAX_LINE_BYTES:
            raise ValueError(f"longer than the limit of {MAX_LINE_BYTES // 1_000_000} MB a line")
        data = parse_json(line)
    except ValueError as error:
        raise InputError(f"{path}:{number}: {error}") from None
    return Document(path, data, dict.fromkeys(_locations(data), (path, number)))


def _objects(text: str) -> Iterator[tuple[int, str]]:
    decoder, at, number = json.JSONDecoder(strict=False), 0, 1
    while at < len(text):
        end = at + 1
        if text[at] not in "[], \t\r\n":
            end = decoder.raw_decode(text, at)[1]
            yield number, text[at:end]
        at, number = end, number + text.count("\n", at, end)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError(f"duplicate key '{Counter(k for k, _ in pairs).most_common(1)[0][0]}'")
    return found


def _locations(data: Any, location: Location = ()) -> Iterator[Location]:
    yield location
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _locations(value, (*location, key))
