"""Fills a dialogue's texts and tool arguments with what is known."""

import re
from collections.abc import Mapping
from datetime import date, time
from typing import Any

from vamos.dialogue.figures import day, dollars
from vamos.spoken import to_text

_NAME = re.compile(r"\{(\w+(?:\.\w+)*)\}")
_ISO_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b")
_CLOCK = re.compile(r"\b(?:[01]\d|2[0-3]):[0-5]\d\b(?! ?[ap]\.?m)")


class NotKnown(LookupError):
    """No slot or result holds the name so far."""


def names_in(template: object) -> list[str]:
    return _NAME.findall(template) if isinstance(template, str) else []


def look_up(name: str, known: Mapping[str, Any]) -> Any:
    """`card.last4` is a field of `card`."""
    value: Any = known
    for part in name.split("."):
        if not isinstance(value, Mapping) or part not in value:
            raise NotKnown(name)
        value = value[part]
    return value


def argument(template: Any, known: Mapping[str, Any]) -> Any:
    """A name that stands alone keeps its type."""
    if not isinstance(template, str):
        return template
    if whole := _NAME.fullmatch(template):
        return look_up(whole[1], known)
    return _NAME.sub(lambda name: str(look_up(name[1], known)), template)


def sentence(template: str, known: Mapping[str, Any], today: date) -> str:
    text = _NAME.sub(lambda name: _written(name[1], look_up(name[1], known)), template)
    return sayable(text, today)


def sayable(text: str, today: date) -> str:
    """Rewrites ISO dates and 24-hour times as people say them."""
    text = _ISO_DATE.sub(lambda iso: f"{date.fromisoformat(iso[0]):%A}, {day(iso[0], today)}", text)
    return _CLOCK.sub(lambda clock: to_text("time", time.fromisoformat(clock[0])), text)


def _written(name: str, value: Any) -> str:
    if isinstance(value, list):
        *most, last = [_written(name, each) for each in value] or ["none"]
        return f"{', '.join(most)} or {last}" if most else last
    if name.endswith("cents"):
        return dollars(value)
    return " ".join(value) if name.endswith("last4") else str(value).replace("_", " ")
