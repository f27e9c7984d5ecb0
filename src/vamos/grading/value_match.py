"""Compares what an author wrote with a column, an argument or a field of a result."""

import json
from collections.abc import Mapping
from decimal import Decimal, InvalidOperation
from typing import Any

_TRUTH = {"true": 1, "false": 0}


def matches(expected: Any, found: Any) -> bool:
    """Numbers compare by value (SQL has no booleans), text without case or outer spaces."""
    if isinstance(expected, dict):
        if set(expected) == {"one_of"}:
            return any(matches(option, found) for option in expected["one_of"])
        if expected and set(expected) <= {"min", "max"}:
            return _within(found, expected.get("min", found), expected.get("max", found))
        return isinstance(found, dict) and not differences(expected, found)
    if isinstance(expected, list):
        return isinstance(found, list) and _same_items(expected, found)
    if expected is None or found is None:
        return expected is found
    if isinstance(expected, str) and isinstance(found, str):
        return expected.strip().casefold() == found.strip().casefold()
    number = _number(expected)
    return number == _number(found) if number is not None else str(expected) == str(found)


def differences(expected: Mapping[str, Any], found: Mapping[str, Any]) -> list[str]:
    """The names in `expected` that `found` lacks or has otherwise."""
    return [
        name for name in expected if not (name in found and matches(expected[name], found[name]))
    ]


def show(cells: Mapping[str, Any]) -> str:
    return ", ".join(
        f"{name}={json.dumps(value, default=str, ensure_ascii=False)}"
        for name, value in cells.items()
    )


def _same_items(expected: list[Any], found: list[Any]) -> bool:
    """In any order."""
    if not expected:
        return not found
    return len(expected) == len(found) and any(
        matches(expected[0], item) and _same_items(expected[1:], found[:index] + found[index + 1 :])
        for index, item in enumerate(found)
    )


def _within(found: Any, low: Any, high: Any) -> bool:
    value, least, most = _number(found), _number(low), _number(high)
    if value is not None and least is not None and most is not None:
        return least <= value <= most
    return isinstance(found, str) and str(low) <= found <= str(high)  # ISO dates and times


def _number(value: Any) -> Decimal | None:
    text = str(value).strip().lower()
    try:
        number = Decimal(_TRUTH.get(text, text))
    except InvalidOperation:
        return None
    return number if number.is_finite() else None
