"""Turns the bytes of a user's file into text. No other module chooses an encoding."""

import re
from pathlib import Path

from vamos.errors import InputError

MAX_BYTES = 5_000_000

# Given a free choice, a detector takes a short file with one accent for Baltic or Cyrillic.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def decode(data: bytes, errors: str = "strict") -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a BOM."""
    import chardet

    sample = data.removesuffix(b"\x1a")  # Ctrl-Z would make a short file look binary
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8", errors)


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes // 1_000_000} MB")
    return data


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """A text file as any editor saves it."""
    try:
        return with_plain_newlines(decode(read_bytes(path, max_bytes)))
    except UnicodeDecodeError:
        raise InputError(f"{path}: not a text file; save it as UTF-8") from None


def with_plain_newlines(text: str) -> str:
    """Also drops the Ctrl-Z that `copy` on Windows leaves at the end of a file."""
    return re.sub(r"\r\n?", "\n", text).removesuffix("\x1a")
