"""The Python type that validates each declared argument and gives its JSON Schema."""

import re
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
)

from vamos.spec.domain import Argument, ArgumentType
from vamos.spoken import parse_value


def _digits(text: str) -> str:
    if not re.fullmatch(r"[\s().+#-]*[0-9][0-9\s().+#-]*", text):
        raise ValueError("expected digits")
    return re.sub(r"\D", "", text)


def _clock_time(text: str) -> str:
    return f"{parse_value('time', text):%H:%M}"


def _iso_date(value: Any) -> date:
    try:
        return date.fromisoformat(str(value))  # pydantic would take a number for a timestamp
    except ValueError:
        raise ValueError("expected a date as YYYY-MM-DD") from None


_TYPES: dict[ArgumentType, Any] = {
    "text": str,
    "digits": Annotated[str, AfterValidator(_digits)],
    "integer": int,
    "number": float,
    "boolean": bool,
    "date": Annotated[date, BeforeValidator(_iso_date)],
    "time": Annotated[str, AfterValidator(_clock_time)],
}
_FORMATS = {"date": "YYYY-MM-DD.", "time": "24-hour HH:MM."}


def parameter(argument: Argument) -> tuple[Any, Any]:
    """Its type and default, as `Tool.parameters` holds them. A bad default is a ValueError."""
    kind: Any = Literal[tuple(argument.one_of)] if argument.one_of else _TYPES[argument.type]
    if (argument.min, argument.max) != (None, None):
        kind = Annotated[kind, Field(ge=_whole(argument.min), le=_whole(argument.max))]
    default: Any = ...
    if argument.default is not None:
        default = _converted(kind, argument.default)
    elif argument.optional:
        kind, default = kind | None, None
    description = f"{argument.description} {_FORMATS.get(argument.type, '')}".strip()
    return Annotated[kind, Field(description=description or None)], default


def _whole(bound: float | None) -> float | None:
    return int(bound) if bound is not None and bound.is_integer() else bound


def _converted(kind: Any, default: Any) -> Any:
    adapter = TypeAdapter(kind, config=ConfigDict(coerce_numbers_to_str=True))
    try:
        return adapter.validate_python(default)
    except ValidationError as error:
        raise ValueError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None
