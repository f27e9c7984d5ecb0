"""Reads JSON Lines as programs and editors save it. A bad line does not affect the others."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from vamos.ingest.formats import is_message
from vamos.spec.json_text import parse_json
from vamos.spec.text import decode, read_bytes, with_plain_newlines

MAX_FILE_BYTES = 200_000_000
MAX_LINE_BYTES = 5_000_000

_RECORD_START = re.compile(rb'(?<=[\r\n])(?=[ \t\xef\xbb\xbf]*\{ ?"\w\w)')
_ARRAY_OF_OBJECTS = re.compile(r"\[\s*(?=\{)")


def read_log(path: Path) -> str:
    # Logs get joined and torn, and one record's bytes must not change how the others are read.
    records = _RECORD_START.split(read_bytes(path, MAX_FILE_BYTES))
    return with_plain_newlines("".join(decode(record, "replace") for record in records))


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are not blank. Indented JSON, or an array, gives a line for each object."""
    if text.lstrip().startswith(("[", "{\n")):
        with suppress(ValueError, TypeError, RecursionError):
            return list(_objects(text))
    lines = (line.removeprefix("\ufeff").strip() for line in text.split("\n"))
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def parse_line(line: str) -> Any:
    """Raises ValueError with the cause."""
    if len(line.encode()) > MAX_LINE_BYTES:
        raise ValueError(f"longer than the limit of {MAX_LINE_BYTES // 1_000_000} MB a line")
    return parse_json(line)


def _objects(text: str) -> Iterator[tuple[int, str]]:
    """An array of messages is one call, so it stays whole."""
    decoder, at, number = json.JSONDecoder(strict=False), 0, 1
    while at < len(text):
        end = at + 1
        opened = _ARRAY_OF_OBJECTS.match(text, at)
        is_call = opened and is_message(decoder.raw_decode(text, opened.end())[0])
        if is_call or text[at] not in "[], \t\r\n":
            end = decoder.raw_decode(text, at)[1]
            yield number, text[at:end]
        at, number = end, number + text.count("\n", at, end)
