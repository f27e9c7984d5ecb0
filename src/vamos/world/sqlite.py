"""The default database: SQLite, in memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from time import thread_time
from typing import Any

from vamos.errors import InputError
from vamos.record.events import Row
from vamos.world.database import MAX_ROWS, TOO_MANY_ROWS, Kind, Refusal, Table, quoted

MAX_STATEMENT_S = 2
"""This is the thread's CPU time, so that a busy machine cannot change a verdict."""

_KINDS: dict[str, Kind] = {
    "BOOLEAN": "boolean",
    "BOOL": "boolean",
    "DATE": "date",
    **dict.fromkeys(("INTEGER", "INT", "BIGINT", "SMALLINT"), "integer"),
    **dict.fromkeys(("REAL", "DOUBLE", "FLOAT", "NUMERIC", "DECIMAL"), "number"),
}
_FORBIDDEN = {sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_DETACH, sqlite3.SQLITE_CREATE_VTABLE}
_FORBIDDEN_FUNCTIONS = {"load_extension", "fts3_tokenizer"}
_MAX_PAGES = 25_000
"""Each page is 4 kB."""


class SqliteDatabase:
    """No statement can open a file or load code, and each is bounded in time and size."""

    def __init__(self, schema: str) -> None:
        # Opened by the call's thread and used by the loop that holds the call, never both at once.
        self._connection = sqlite3.connect(
            ":memory:", isolation_level=None, check_same_thread=False
        )
        self.environment: dict[str, str] = {}
        self._writes = 0
        self._deadline = thread_time() + MAX_STATEMENT_S
        self._confine()
        try:
            self._connection.executescript(schema)
        except (sqlite3.Error, ValueError) as error:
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
        self._deadline = thread_time() + MAX_STATEMENT_S
        try:
            with closing(self._connection.execute(sql, bound)) as cursor:
                names = [column[0] for column in cursor.description or ()]
                found = cursor.fetchmany(MAX_ROWS + 1)
        except (sqlite3.IntegrityError, sqlite3.DataError, OverflowError, UnicodeError) as error:
            raise Refusal(str(error)) from None
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                raise Refusal(f"the query ran for over {MAX_STATEMENT_S} seconds") from None
            if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
                raise Refusal("the database is full") from None
            raise
        if len(found) > MAX_ROWS:
            raise Refusal(TOO_MANY_ROWS)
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

    def _confine(self) -> None:
        connection = self._connection
        connection.executescript(f"PRAGMA foreign_keys = ON; PRAGMA max_page_count = {_MAX_PAGES}")
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # VACUUM INTO attaches, too
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 1_000_000)
        connection.set_authorizer(_authorize)
        connection.set_progress_handler(lambda: thread_time() > self._deadline, 1000)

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


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    denied = (
        action in _FORBIDDEN
        or (action == sqlite3.SQLITE_PRAGMA and first != "table_info")
        or (action == sqlite3.SQLITE_FUNCTION and second in _FORBIDDEN_FUNCTIONS)
    )
    return sqlite3.SQLITE_DENY if denied else sqlite3.SQLITE_OK
