"""The world of an agent with its own back end, which is read only by the scenario's checks."""

import json
import os
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import Any

from vamos.deadline import within
from vamos.errors import CannotRun, HarnessFault
from vamos.record.log import Log
from vamos.spec.backend import Action, Backend, BackendUse, Reading
from vamos.world.protocol import Change, ToolInfo, WorldCheck

_TIMEOUT_S = 30


class BackendWorld:
    policy = ""
    tools: Sequence[ToolInfo] = ()
    environment: Mapping[str, str] = {}

    def __init__(self, use: BackendUse, backends: Mapping[str, Backend]) -> None:
        self._use, self._backends = use, backends
        try:
            self._before = self._set_up()
        except BaseException:
            self.close()
            raise

    def call(self, name: str, arguments: dict[str, Any]) -> Any:
        return {"error": "this agent brings its own tools"}

    def changes(self) -> list[Change]:
        return []

    def checks(self, log: Log) -> list[WorldCheck]:
        return [self._check(name, reading) for name, reading in self._use.checks.items()]

    def close(self) -> None:
        for action in self._use.teardown:
            try:
                self._run(action)
            except HarnessFault as error:  # later calls would start from what this one left
                raise CannotRun(f"a teardown step failed: {error}") from None

    def _set_up(self) -> dict[str, Any]:
        for action in self._use.setup:
            self._run(action)
        before = {name: self._read(reading) for name, reading in self._use.checks.items()}
        for name, reading in self._use.checks.items():
            if reading.before is not None and not _matches(reading.before, before[name]):
                found = f"{_show(before[name])}, not {_show(reading.before)}"
                raise HarnessFault(f"before the call, the check '{name}' read {found}")
        return before

    def _check(self, name: str, reading: Reading) -> WorldCheck:
        try:
            before, found = self._before[name], self._read(reading)
        except HarnessFault as error:
            return WorldCheck(name, None, str(error))
        passed = found == before if reading.unchanged else _matches(reading.after, found)
        expected = "no change" if reading.unchanged else _show(reading.after)
        reason = (
            f"expected {expected}; read {_show(before)} before the call and {_show(found)} after"
        )
        return WorldCheck(name, passed, reason)

    def _read(self, reading: Reading) -> Any:
        value = self._run(reading, reading=True)
        if reading.sql and not reading.field and len(value) == 1 and len(value[0]) == 1:
            return next(iter(value[0].values()))
        for part in reading.field.split(".") if reading.field else ():
            parts = (
                {str(i): item for i, item in enumerate(value)} if isinstance(value, list) else value
            )
            value = parts.get(part) if isinstance(parts, dict) else None
        return value

    def _run(self, action: Action, *, reading: bool = False) -> Any:
        backend = self._backends[action.on]
        return _query(backend, action.sql) if action.sql else _request(backend, action, reading)


def _request(backend: Backend, action: Action, reading: bool) -> Any:
    import httpx

    url = f"{backend.url}{action.path}"
    headers = {header: _variable(name) for header, name in backend.headers_env.items()}
    send = partial(httpx.request, action.method, url, json=action.body, headers=headers)
    try:
        [response] = within(_TIMEOUT_S, lambda: [send(timeout=_TIMEOUT_S, trust_env=False)])
    except httpx.ConnectError:
        raise CannotRun(f"nothing answers at {backend.url}") from None
    except (httpx.HTTPError, TimeoutError) as error:
        raise HarnessFault(f"{action.method} {url}: {type(error).__name__}") from None
    if reading and response.status_code == 404:
        return "not found"
    if not response.is_success:
        raise HarnessFault(f"{action.method} {url} answered {response.status_code}")
    try:
        return response.json()
    except ValueError:
        return response.text


def _query(backend: Backend, sql: str) -> list[dict[str, Any]]:
    driver: Any = sqlite3
    if backend.postgres_env:
        try:
            import psycopg
        except ImportError:
            raise CannotRun("a PostgreSQL back end needs the `postgres` extra") from None
        driver = psycopg
    try:
        connection = driver.connect(backend.sqlite or _variable(backend.postgres_env or ""))
    except driver.Error:  # its message could quote the password
        raise CannotRun(
            f"cannot open the database in {backend.sqlite or backend.postgres_env}"
        ) from None
    try:
        with closing(connection):
            cursor = connection.execute(sql)
            columns = [column[0] for column in cursor.description or ()]
            rows = [dict(zip(columns, row, strict=True)) for row in cursor] if columns else []
            connection.commit()
            return rows
    except driver.Error as error:
        raise HarnessFault(f"the query failed: {error}") from None


def _variable(name: str) -> str:
    if not (value := os.environ.get(name)):
        raise CannotRun(f"the environment variable {name} is not set")
    return value


def _matches(expected: Any, found: Any) -> bool:
    """Compares leniently, as back ends vary: rows match in any order, and `4` matches "4"."""
    if isinstance(expected, dict):
        return isinstance(found, dict) and all(
            key in found and _matches(value, found[key]) for key, value in expected.items()
        )
    if isinstance(expected, list):
        if not isinstance(found, list) or len(found) != len(expected):
            return False
        return not expected or any(
            _matches(expected[0], item) and _matches(expected[1:], found[:i] + found[i + 1 :])
            for i, item in enumerate(found)
        )
    return bool(expected == found or str(expected) == str(found))


def _show(value: Any) -> str:
    return json.dumps(value, default=str, ensure_ascii=False)[:200]
