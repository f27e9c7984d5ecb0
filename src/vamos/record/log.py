"""A call's append-only event log, in memory and as JSON Lines."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from vamos.errors import InputError
from vamos.record.events import Event, ModelCall, Timed
from vamos.sanitize import redact

E = TypeVar("E", bound=Timed)

_SEQUENCES = (list, tuple)
_NESTING = (dict, *_SEQUENCES, Mapping)
_DEEPEST = 100
_LONGEST_INTEGER_BITS = 10_000


class Log:
    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._events = list(events)
        self._settled: list[str] = []
        """The stored form of each of the first events, which `settle` has been through."""

    def add(self, event: Event) -> None:
        self._events.append(event)

    def __len__(self) -> int:
        return len(self._events)

    def __iter__(self) -> Iterator[Event]:
        return iter(self._events)

    def of(self, kind: type[E]) -> list[E]:
        """The events of one kind, in order of their start."""
        return sorted(self._all(kind), key=attrgetter("t"))

    def last(self, kind: type[E]) -> E | None:
        return next(reversed(self._all(kind)), None)

    def _all(self, kind: type[E]) -> list[E]:
        kinds = _kinds_under(kind)
        return cast(list[E], [event for event in self._events if type(event) in kinds])

    def to_jsonl(self) -> bytes:
        """The log as it is stored: plain JSON, with no secret in it."""
        return redact("".join([*self._settled, *self._unsettled()])).encode()

    def settle(self) -> None:
        """Round-trips each event through its stored form, so that a regrade sees the same call."""
        lines = [f"{line}\n" for line in redact("".join(self._unsettled())).split("\n")[:-1]]
        self._events[len(self._settled) :] = map(_event_type().validate_json, lines)
        self._settled += lines

    def _unsettled(self) -> list[str]:
        events = self._events[len(self._settled) :]
        return [f"{json.dumps(_stored(event), ensure_ascii=False)}\n" for event in events]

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
                    log.add(_parsed(line))
            except ValidationError as error:
                cause = error.errors()[0]["msg"]
                raise InputError(f"{path}:{number}: not an event ({cause})") from None
        return log


def storable(value: Any, depth: int = 0) -> Any:
    """Makes `value` strict JSON. Agents can send NaN, lone surrogates and unbounded nesting."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, float):
        return value if math.isfinite(value) else json.dumps(value)
    if isinstance(value, int):
        return value if value.bit_length() <= _LONGEST_INTEGER_BITS else "[too long a number]"
    if value is None:
        return None
    if not isinstance(value, _NESTING):
        return storable(str(value))
    if depth >= _DEEPEST:
        return "[nested too deeply]"
    if isinstance(value, _SEQUENCES):
        return [storable(item, depth + 1) for item in value]
    return {storable(str(key)): storable(item, depth + 1) for key, item in value.items()}


def _stored(event: Event) -> Any:
    data = {"type": event.type} | event.model_dump()
    if isinstance(event, ModelCall):  # A count that is no number is unknown, and so is its cost.
        data["usage"] = {kind: n for kind, n in event.usage.items() if math.isfinite(n)}
        data["cost_usd"] = event.cost_usd if math.isfinite(event.cost_usd or 0) else None
    return storable(data, -1)  # A field is then stored just as `storable` alone would give it.


def _parsed(line: bytes) -> Event:
    try:
        return _event_type().validate_json(line)
    except ValidationError as error:
        try:  # Older run folders can have nesting that is too deep for pydantic's parser.
            return _event_type().validate_python(storable(json.loads(line), -1))
        except (ValueError, RecursionError):
            raise error from None


@cache
def _kinds_under(kind: type[Timed]) -> frozenset[type[Timed]]:
    """Stands in for `isinstance`, which is many times slower on pydantic's classes."""
    return frozenset({kind}).union(*map(_kinds_under, kind.__subclasses__()))


@cache
def _event_type() -> TypeAdapter[Event]:
    return TypeAdapter(Event)
