"""A world's database on a PostgreSQL server: made for one call, with a role of its own."""

import re
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import date, time
from decimal import Decimal
from typing import Any
from urllib.parse import urlencode

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row

from vamos.errors import CannotRun, HarnessFault, InputError
from vamos.record.events import Row
from vamos.world.database import MAX_ROWS, TOO_MANY_ROWS, Kind, Refusal, Table
from vamos.world.sql_text import parameters_in

TIMEOUT_S = 30
"""This is wall time, which a busy server can use up, so exceeding it spoils the call."""

_KINDS: dict[str, Kind] = {
    "bool": "boolean",
    "date": "date",
    **dict.fromkeys(("int2", "int4", "int8"), "integer"),
    **dict.fromkeys(("float4", "float8", "numeric"), "number"),
}
_PREFIX = "vamos_call_"
# A call keeps a connection open under its database's name, from before that exists to its end.
_LEFTOVERS = f"""
    SELECT rolname FROM pg_roles WHERE rolname ~ '^{_PREFIX}[0-9a-f]{{16}}$'
    AND rolname NOT IN (SELECT coalesce(application_name, '') FROM pg_stat_activity)"""
_COLUMNS = """
    SELECT relname, attname, typname, array_position(conkey, attnum) AS place_in_key
    FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped
    JOIN pg_type t ON t.oid = atttypid
    LEFT JOIN pg_constraint ON conrelid = c.oid AND contype = 'p'
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace ORDER BY c.oid, attnum"""
_NULL_TEST = re.compile(r"\s+IS\b", re.IGNORECASE)


class PostgresDatabase:
    """`dsn` only creates and drops it. Tools and agents get a role that owns nothing else."""

    def __init__(self, schema: str, dsn: str) -> None:
        name, password = _PREFIX + secrets.token_hex(8), secrets.token_hex(16)
        self._version = ""
        with ExitStack() as stack:
            admin = stack.enter_context(_connect(dsn, name))
            stack.callback(_drop, admin, name)
            _create(admin, name, password)
            url = _url(admin, dsn, name, password)
            self.environment = {"DATABASE_URL": url}
            self._connection = stack.enter_context(_connect(url, "vamos"))
            try:
                self._connection.execute(schema)
            except psycopg.Error as error:
                raise InputError(f"PostgreSQL refuses the schema: {_cause(error)}") from None
            self.tables = self._describe()
            self.execute(f"SET statement_timeout = '{TIMEOUT_S}s'")
            self.execute("SET jit = off")  # on new tables it guesses high, and compiles for seconds
            self._resources = stack.pop_all()

    def execute(self, sql: str, /, **parameters: Any) -> list[Row]:
        with (
            self.transaction(),
            psycopg.RawCursor(self._connection, row_factory=dict_row) as cursor,
        ):
            cursor.execute(*_numbered(sql, parameters))
            if cursor.rowcount > MAX_ROWS:
                raise Refusal(TOO_MANY_ROWS)
            rows = cursor.fetchall() if cursor.description else []
        return [{column: _as_json(value) for column, value in row.items()} for row in rows]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """A nested transaction is a savepoint, so a tool can continue after a refused statement."""
        try:
            with self._connection.transaction():
                yield
        except (psycopg.IntegrityError, psycopg.DataError, UnicodeError) as error:
            raise Refusal(_cause(error)) from None
        except psycopg.Error as error:
            raise HarnessFault(f"PostgreSQL: {_cause(error)}") from None

    def was_written(self) -> bool:
        """The server's snapshot changes with each commit, whoever makes it."""
        [row] = self.execute("SELECT pg_current_snapshot()::text AS version")
        seen, self._version = self._version, row["version"]
        return bool(seen != self._version)

    def close(self) -> None:
        self._resources.close()

    def _describe(self) -> dict[str, Table]:
        by_table: dict[str, list[Row]] = {}
        for column in self.execute(_COLUMNS):
            by_table.setdefault(column["relname"], []).append(column)
        tables = {}
        for name, columns in by_table.items():
            kinds = {c["attname"]: _KINDS.get(c["typname"], "text") for c in columns}
            key = sorted((c["place_in_key"], c["attname"]) for c in columns if c["place_in_key"])
            tables[name] = Table(name, kinds, tuple(column for _, column in key))
        return tables


def _connect(dsn: str, name: str) -> psycopg.Connection[Any]:
    try:
        options: dict[str, Any] = {"connect_timeout": 10, **conninfo_to_dict(dsn)}
    except psycopg.Error:  # its message would quote the password
        raise CannotRun("the PostgreSQL connection string is not valid") from None
    try:
        options["application_name"] = name
        return psycopg.connect(**options, autocommit=True, prepare_threshold=None)
    except psycopg.Error as error:
        raise CannotRun(f"cannot connect to PostgreSQL: {_cause(error)}") from None


def _create(admin: psycopg.Connection[Any], name: str, password: str) -> None:
    """In the C locale, text sorts as it does in SQLite."""
    try:
        for (leftover,) in admin.execute(_LEFTOVERS).fetchall():
            _drop(admin, leftover)
        admin.execute(f"CREATE ROLE {name} LOGIN PASSWORD '{password}'")
        admin.execute(f"GRANT {name} TO CURRENT_USER")
        admin.execute(
            f"CREATE DATABASE {name} OWNER {name} TEMPLATE template0 ENCODING 'UTF8' LOCALE 'C'"
        )
        admin.execute(f"REVOKE ALL ON DATABASE {name} FROM PUBLIC")
    except psycopg.Error as error:
        cause = f"{_cause(error)} (its user needs CREATEDB and CREATEROLE)"
        raise CannotRun(f"cannot make a call's database in PostgreSQL: {cause}") from None


def _drop(admin: psycopg.Connection[Any], name: str) -> None:
    with suppress(psycopg.Error):  # the next call drops whatever is left
        admin.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        admin.execute(f"DROP ROLE IF EXISTS {name}")


def _url(admin: psycopg.Connection[Any], dsn: str, name: str, password: str) -> str:
    host, port = admin.info.host, admin.info.port
    given = conninfo_to_dict(dsn)
    query: dict[str, object] = {
        key: given[key] for key in ("sslmode", "sslrootcert") if key in given
    }
    if host.startswith("/"):
        address, query = "", query | {"host": host, "port": port}
    else:
        address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    return f"postgresql://{name}:{password}@{address}/{name}?{urlencode(query)}".rstrip("?")


def _numbered(sql: str, parameters: dict[str, Any]) -> tuple[str, list[Any]]:
    """Numbers each use of a `:name` separately, so the server can infer each one's type."""
    values: list[Any] = []
    parts, end = [], 0
    for match in parameters_in(sql):
        value = parameters[match[1]]
        values.append(value)
        untyped = isinstance(value, str | None) and _NULL_TEST.match(sql, match.end())
        parts += [sql[end : match.start()], f"${len(values)}", "::text" if untyped else ""]
        end = match.end()
    return "".join([*parts, sql[end:]]), values


def _as_json(value: Any) -> Any:
    if isinstance(value, Decimal):
        return float(value) if value % 1 else int(value)
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, date):
        return value.isoformat()
    return value if isinstance(value, str | int | float | list | dict | None) else str(value)


def _cause(error: Exception) -> str:
    return str(error).partition("\n")[0]
