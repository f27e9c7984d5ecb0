"""Puts a scenario's starting rows into a database, naming any that do not fit."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter

from vamos.errors import InputError, did_you_mean
from vamos.record.events import Row
from vamos.world.database import Database, Kind, Refusal, Table, insert

_TYPES: dict[Kind, tuple[type, str]] = {
    "integer": (int, "a whole number"),
    "number": (float, "a number"),
    "boolean": (bool, "true or false"),
    "date": (date, "a date such as 2026-01-15"),
    "text": (str, "text"),
}


def load_rows(database: Database, rows: Mapping[str, Sequence[Row]]) -> None:
    for name in rows:
        if name not in database.tables:
            hint = did_you_mean(name, database.tables)
            raise InputError(f"world: there is no table '{name}'{hint}")
    try:
        with database.transaction():
            for table in database.tables.values():
                for number, row in enumerate(rows.get(table.name, ()), 1):
                    _load(database, table, row, f"world.{table.name}, row {number}")
    except Refusal as refusal:
        raise InputError(f"world: {refusal}") from None


def _load(database: Database, table: Table, row: Row, where: str) -> None:
    typed = {}
    for column, value in row.items():
        if column not in table.columns:
            hint = did_you_mean(column, table.columns)
            raise InputError(f"{where}: there is no column '{column}'{hint}")
        kind = table.columns[column]
        try:
            typed[column] = _convert(kind, value)
        except ValueError:
            wanted = _TYPES[kind][1]
            raise InputError(f"{where}: '{column}' should be {wanted}, not {value!r}") from None
    try:
        insert(database, table.name, typed)
    except Refusal as refusal:
        raise InputError(f"{where}: {refusal}") from None


def _convert(kind: Kind, value: Any) -> Any:
    if value is None:
        return None
    if kind == "text" and isinstance(value, bool):
        return str(value).lower()
    if kind == "date":
        return date.fromisoformat(str(value))  # pydantic would take a number for a timestamp
    if kind == "text" and isinstance(value, date):
        return value.isoformat()
    return _adapter(kind).validate_python(value)


@cache
def _adapter(kind: Kind) -> TypeAdapter[Any]:
    config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)
    return TypeAdapter(_TYPES[kind][0], config=config)
