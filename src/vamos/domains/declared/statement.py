"""One SQL statement of a declared tool: its parameters, its validation and its execution."""

import re
import sqlite3
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from vamos.errors import did_you_mean
from vamos.record.events import Row
from vamos.world.database import Database, Refusal
from vamos.world.sql_text import code_of, parameters_in, statements_in

_ALLOWED = re.compile(r"\s*(select|with|values|insert|replace|update|delete)\b", re.I)
_QUERY = re.compile(r"\s*(select|with|values)\b", re.I)
_WRITE = re.compile(r"\b(insert|update|delete|replace\s+into)\b", re.I)
_RETURNING = re.compile(r"\breturning\b", re.I)
_UNREPEATABLE = re.compile(r"\b(current_(date|time|timestamp)\b|(now|random(blob)?)\s*\()", re.I)
_NOW = re.compile(r"\b(date|time|datetime|julianday|strftime|unixepoch)\s*\([^)]*'now'", re.I)
_QUOTED_PARAMETER = re.compile(r"'%?:(\w+)%?'")


@dataclass(frozen=True)
class Statement:
    sql: str

    @classmethod
    def single(cls, text: str) -> Self:
        """A query, or an expression, which becomes a query that has a row if it holds."""
        found = list(statements_in(text))
        if len(found) != 1:
            raise ValueError(f"expected one SQL statement, but found {len(found)}")
        statement = cls(found[0] if _QUERY.match(code_of(text)) else f"SELECT 1 WHERE {found[0]}")
        if statement.writes:
            raise ValueError("this may only read; changes belong under 'sql'")
        return statement

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(match[1] for match in parameters_in(self.sql))

    @property
    def writes(self) -> bool:
        return bool(_WRITE.search(code_of(self.sql)))

    def with_rows(self) -> Self:
        """A write is made to return the rows that it changes."""
        silent = self.writes and not _RETURNING.search(code_of(self.sql))
        return type(self)(f"{self.sql}\nRETURNING *") if silent else self

    def run(self, database: Database, values: Mapping[str, Any]) -> list[Row]:
        return database.execute(self.sql, **{name: values.get(name) for name in self.names})

    def check(self, database: Database, known: Collection[str]) -> None:
        """Compiles it without running it. Raises ValueError with the cause."""
        if not _ALLOWED.match(code := code_of(self.sql)):
            raise ValueError("a tool may only SELECT, INSERT, UPDATE and DELETE")
        if unknown := sorted(self.names.difference(known)):
            raise ValueError(f"unknown parameter ':{unknown[0]}'{did_you_mean(unknown[0], known)}")
        if quoted := [name for name in _QUOTED_PARAMETER.findall(self.sql) if name in known]:
            raise ValueError(f"':{quoted[0]}' is inside quotes, where it is plain text")
        if _UNREPEATABLE.search(code) or _NOW.search(self.sql):
            raise ValueError("a call must be repeatable: use :today for dates and :new_id for ids")
        try:
            database.execute(f"EXPLAIN {self.sql}", **dict.fromkeys(self.names))
        except sqlite3.ProgrammingError:
            raise ValueError("write each parameter as :name") from None
        except (sqlite3.Error, Refusal) as error:
            raise ValueError(f"not valid SQL: {error}") from None
