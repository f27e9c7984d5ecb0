"""A call's append-only event log, in memory and as JSON Lines."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from vamos.errors import InputError
from vamos.record.events import Event, Timed

E = TypeVar("E", bound=Timed)


class Log:
    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._events = list(events)

    def add(self, event: Event) -> None:
        self._events.append(event)

    def __len__(self) -> int:
        return len(self._events)

    def __iter__(self) -> Iterator[Event]:
        return iter(self._events)

    def of(self, kind: type[E]) -> list[E]:
        """The events of one kind, in order of their start."""
        return sorted((e for e in self._events if isinstance(e, kind)), key=lambda e: e.t)

    def last(self, kind: type[E]) -> E | None:
        return next((e for e in reversed(self._events) if isinstance(e, kind)), None)

    def to_jsonl(self) -> bytes:
        lines = (
            json.dumps({"type": event.type} | event.model_dump(), default=str, ensure_ascii=False)
            for event in self._events
        )
        # Agents can send lone surrogates, which UTF-8 cannot hold.
        return "".join(f"{line}\n" for line in lines).encode(errors="replace")

    @classmethod
    def read(cls, path: Path) -> "Log":
        try:
            lines = path.read_bytes().splitlines()
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        log = cls()
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    log.add(_event_type().validate_json(line))
            except ValidationError as error:
                cause = error.errors()[0]["msg"]
                raise InputError(f"{path}:{number}: not an event ({cause})") from None
        return log


@cache
def _event_type() -> TypeAdapter[Event]:
    return TypeAdapter(Event)
