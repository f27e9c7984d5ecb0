"""The base of every model that users write, and the field types they share."""

import os
import re
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from vamos.errors import did_you_mean


class Spec(BaseModel):
    """Frozen, and strict about keys, so that a misspelt one is an error.

    The reader hands over unquoted scalars as the text that was typed, and each field converts
    its own: `02134` stays "02134" in a `str` field and is 2134 in an `int` field.
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _keys_are_known(cls, data: Any) -> Any:
        if isinstance(data, dict) and not data.keys() <= (known := _keys_of(cls)):
            key = next(str(key) for key in data if key not in known)
            context = {"key": key, "hint": did_you_mean(key, known)}
            raise PydanticCustomError("unknown_key", "unknown key '{key}'{hint}", context)
        return data


@cache
def _keys_of(model: type[BaseModel]) -> set[str]:
    fields = model.model_fields
    keys = {field.alias or name for name, field in fields.items()}
    config = model.model_config
    return keys | set(
        fields if config.get("populate_by_name") or config.get("validate_by_name") else ()
    )


class Unquoted(str):
    """A scalar that was written without quotes. Its field decides what type it has."""


_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?")


def as_json(value: Any, *, keep_spelling: bool = False) -> Any:
    """Types unquoted scalars as JSON would, which leaves `02134`, `19:30` and `no` as text."""
    if isinstance(value, dict):
        return {str(key): as_json(item, keep_spelling=keep_spelling) for key, item in value.items()}
    if isinstance(value, list):
        return [as_json(item, keep_spelling=keep_spelling) for item in value]
    if not isinstance(value, Unquoted):
        return value
    if value.lower() in ("true", "false"):
        return value.lower() == "true"
    if match := _NUMBER.fullmatch(value):
        number = float(value) if match[2] else int(value)
        if not keep_spelling or str(number) == value:
            return number
    return str(value)


def listed(value: Any) -> Any:
    """Lets authors write one item where a list is expected."""
    return value if isinstance(value, list | tuple) else [value]


def from_home(path: str | Path) -> Path:
    """Unlike `Path.expanduser`, leaves `~name` as it is where there is no such user."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def _beside_file(path: Path, info: ValidationInfo) -> Path:
    folder: Path | None = (info.context or {}).get("folder")
    if folder is None:  # a stored run names files that need not be on this machine
        return path
    found = (folder / from_home(path)).resolve()
    if not found.exists():
        raise ValueError(f"no such file or folder: {found}")
    return found


def _day(value: Any) -> Any:
    if isinstance(value, date):
        return value
    from vamos.spoken import parse_value

    return parse_value("date", re.sub(r"(?<=\d)[T ]\d\d:\d\d.*", "", str(value)))


def _switch_or_rate(value: Any, read: ValidatorFunctionWrapHandler) -> Any:
    try:
        return read(as_json(value))
    except ValidationError:
        raise ValueError(
            f"expected true, false or a rate from 0 to 1, but found '{value}'"
        ) from None


Day = Annotated[date, BeforeValidator(_day)]
"""A date in any unambiguous format, or the date of an ISO timestamp."""

Texts = Annotated[list[str], BeforeValidator(listed)]
"""One text or a list of them."""

FilePath = Annotated[Path, AfterValidator(_beside_file)]
"""An existing file or folder, relative to the file that names it."""

Probability = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[float, Field(ge=0)]

Json = Annotated[Any, BeforeValidator(as_json)]
"""Any JSON value."""

Cell = Annotated[Any, BeforeValidator(partial(as_json, keep_spelling=True))]
"""A value that its column or tool argument will convert, so `214.00` keeps its zeros."""

SwitchOrRate = Annotated[bool | Probability, WrapValidator(_switch_or_rate)]
"""`true` for the default rate, `false` for none, or a probability."""
