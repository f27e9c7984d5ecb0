"""The interface between a world and the SQL engine that holds its rows."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from vamos.record.events import Row

Kind = Literal["integer", "number", "boolean", "date", "text"]

MAX_ROWS = 100_000
TOO_MANY_ROWS = f"the query has more rows than the limit of {MAX_ROWS:,}"


class Refusal(Exception):
    """A tool or its database refused the request. The message is returned to the agent."""


@dataclass(frozen=True)
class Table:
    name: str
    columns: dict[str, Kind]
    key: tuple[str, ...]
    """The columns of its primary key."""


class Database(Protocol):
    """One call's private database, with its schema in place.

    Rows hold JSON values on every engine: booleans are `bool`, and dates are ISO text.
    """

    @property
    def tables(self) -> Mapping[str, Table]:
        """In the schema's order, which is the order to fill them in."""

    @property
    def environment(self) -> Mapping[str, str]:
        """The variables by which an agent's own process can reach it, if it can."""

    def execute(self, sql: str, /, **parameters: Any) -> list[Row]:
        """Runs one statement with `:name` parameters. A broken constraint raises `Refusal`."""

    def transaction(self) -> AbstractContextManager[None]:
        """Commits at the end of the block, or rolls back on any exception."""

    def was_written(self) -> bool:
        """Returns False only if no row can have changed since the previous call of this method."""

    def close(self) -> None: ...


def quoted(name: str) -> str:
    """A table's or column's name as an SQL identifier."""
    return '"' + name.replace('"', '""') + '"'


def insert(database: Database, table: str, row: Mapping[str, Any]) -> None:
    values = {f"v{number}": value for number, value in enumerate(row.values())}
    columns, slots = ", ".join(map(quoted, row)), ", ".join(f":{name}" for name in values)
    filling = f"({columns}) VALUES ({slots})" if row else "DEFAULT VALUES"
    database.execute(f"INSERT INTO {quoted(table)} {filling}", **values)
