"""JSON Lines as programs and editors save it, read so that a bad line spoils no other."""

import codecs
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from vamos.errors import InputError
from vamos.spec.reader import MAX_DEPTH, Document, Location, read_text

MAX_FILE_BYTES = 200_000_000
MAX_LINE_BYTES = 5_000_000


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


def numbered_lines(path: Path) -> list[tuple[int, bytes]]:
    """The lines that are not blank. Indented JSON, or an array, gives a line for each object."""
    data = _utf8(path)
    if data.lstrip().startswith((b"[", b"{\n", b"{\r")):
        with suppress(ValueError, RecursionError):
            return list(_objects(_decode(data)))
    lines = (line.removeprefix(codecs.BOM_UTF8) for line in data.splitlines())
    return [(number, line) for number, line in enumerate(lines, 1) if _decode(line).strip()]


def document(path: Path, number: int, line: bytes) -> Document:
    """Its errors name the file and the line."""
    try:
        if len(line) > MAX_LINE_BYTES:
            raise ValueError(f"longer than the limit of {MAX_LINE_BYTES // 1_000_000} MB a line")
        data = parse_json(_decode(line).strip())
    except ValueError as error:
        raise InputError(f"{path}:{number}: {error}") from None
    return Document(path, data, dict.fromkeys(_locations(data), (path, number)))


def _utf8(path: Path) -> bytes:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    data = path.read_bytes()
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:2]:
        return read_text(path, MAX_FILE_BYTES).encode()
    return data.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a")


def _decode(line: bytes) -> str:
    """Line by line, so that one stray byte does not change how the others are read."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _objects(text: str) -> Iterator[tuple[int, bytes]]:
    decoder, at, number = json.JSONDecoder(strict=False), 0, 1
    while at < len(text):
        end = at + 1
        if text[at] not in "[], \t\r\n":
            end = decoder.raw_decode(text, at)[1]
            yield number, text[at:end].encode()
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
