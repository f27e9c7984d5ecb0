"""JSON that other programs wrote, read so that it can be stored and read back."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from vamos.spec.reader import MAX_DEPTH, Location


def parse_json(text: str) -> Any:
    """Raises ValueError with the cause. What it returns can be stored and read back."""
    try:
        data = json.loads(text, object_pairs_hook=_once_each, strict=False)
        too_deep = any(len(location) > MAX_DEPTH for location in locations(data))
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise ValueError(f"not JSON: {cause} at character {error.pos + 1}") from None
    except RecursionError:
        too_deep = True
    if too_deep:
        raise ValueError(f"nested deeper than the limit of {MAX_DEPTH}")
    # JSON can hold half of a surrogate pair, and UTF-8 cannot.
    return json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace"))


def data_in(value: Any) -> Any:
    """Text that holds JSON, as data. Anything else stays as it is."""
    try:
        return parse_json(value) if isinstance(value, str) else value
    except ValueError:
        return value


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError(f"duplicate key '{Counter(k for k, _ in pairs).most_common(1)[0][0]}'")
    return found


def locations(data: Any, location: Location = ()) -> Iterator[Location]:
    yield location
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from locations(value, (*location, key))
