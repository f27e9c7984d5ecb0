"""The default database: SQLite, in memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from vamos.errors import InputError
from vamos.record.events import Row
from vamos.world.database import Kind, Refusal, Table, quoted

_KINDS: dict[str, Kind] = {
    "BOOLEAN": "boolean",
    "BOOL": "boolean",
    "DATE": "date",
    **dict.fromkeys(("INTEGER", "INT", "BIGINT", "SMALLINT"), "integer"),
    **dict.fromkeys(("REAL", "DOUBLE", "FLOAT", "NUMERIC", "DECIMAL"), "number"),
}


class SqliteDatabase:
    def __init__(self, schema: str) -> None:
        self._connection = sqlite3.connect(":memory:", isolation_level=None)
        self._writes = 0
        try:
            self._connection.executescript(f"PRAGMA foreign_keys = ON; {schema}")
        except sqlite3.Error as error:
            self.close()
            raise InputError(f"the schema is not valid SQL: {error}") from None
        names = self._connection.execute(
            "SELECT name FROM sqlite_master"
            " WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY rowid"
        )
        self.tables = {name: self._describe(name) for (name,) in names.fetchall()}
        # SQLite stores booleans as 0 and 1, and tells only the names of a result's columns.
        kinds = [item for table in self.tables.values() for item in table.columns.items()]
        others = {name for name, kind in kinds if kind != "boolean"}
        self._booleans = {name for name, _ in kinds} - others

    def execute(self, sql: str, /, **parameters: Any) -> list[Row]:
        bound = {k: v.isoformat() if isinstance(v, date) else v for k, v in parameters.items()}
        try:
            cursor = self._connection.execute(sql, bound)
            found = cursor.fetchall()
        except (sqlite3.IntegrityError, OverflowError, UnicodeEncodeError) as error:
            raise Refusal(str(error)) from None
        names = [column[0] for column in cursor.description or ()]
        rows = [dict(zip(names, values, strict=True)) for values in found]
        for name in self._booleans.intersection(names):
            for row in rows:
                row[name] = None if row[name] is None else bool(row[name])
        return rows

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._connection.execute("BEGIN")
        with self._connection:
            yield
            self.execute("COMMIT")  # here a deferred constraint can still be a refusal

    def was_written(self) -> bool:
        seen, self._writes = self._writes, self._connection.total_changes
        return seen != self._writes

    def close(self) -> None:
        self._connection.close()

    def _describe(self, name: str) -> Table:
        columns: dict[str, Kind] = {}
        key: dict[int, str] = {}
        described = self._connection.execute(f"PRAGMA table_info({quoted(name)})")
        for _, column, declared, _, _, place_in_key in described:
            base_type = declared.upper().partition("(")[0].partition(" ")[0]
            columns[column] = _KINDS.get(base_type, "text")
            if place_in_key:
                key[place_in_key] = column
        return Table(name, columns, tuple(key[place] for place in sorted(key)))
