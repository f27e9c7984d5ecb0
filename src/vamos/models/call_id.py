"""Tells a chat endpoint which call a request belongs to, so that users can find it in traces."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from urllib.parse import quote

HEADER = "X-Vamos-Call"

_current: ContextVar[str | None] = ContextVar("call_id", default=None)


@contextmanager
def for_call(call_id: str) -> Iterator[None]:
    """Chat models loaded inside this block send `call_id` with each of their requests."""
    token = _current.set(call_id)
    try:
        yield
    finally:
        _current.reset(token)


def call_header() -> dict[str, str]:
    """A header, because strict endpoints refuse unknown fields in a body. Empty outside a call."""
    call_id = _current.get()
    return {HEADER: quote(call_id, errors="replace")} if call_id else {}
