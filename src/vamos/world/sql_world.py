"""One call's private copy of a domain, held in a SQL database."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from datetime import date
from typing import Any

from pydantic_core import to_json, to_jsonable_python

from vamos.errors import InputError, did_you_mean
from vamos.record.events import Row
from vamos.record.log import Log
from vamos.seeds import Seeds
from vamos.spec.mocks import Mocks
from vamos.world.database import Database, Refusal
from vamos.world.diff import diff, snapshot
from vamos.world.domain import Domain
from vamos.world.mocks import MockServer
from vamos.world.protocol import Change, WorldCheck
from vamos.world.rows import load_rows
from vamos.world.tools import Context

MAX_RESULT_BYTES = 200_000


class SqlWorld:
    def __init__(
        self,
        domain: Domain,
        database: Database,
        rows: Mapping[str, Sequence[Row]],
        today: date,
        seeds: Seeds,
        mocks: Mocks | None = None,
    ) -> None:
        """Takes over `database`, which holds the domain's empty tables, and fills it."""
        self.domain = domain
        self.context = Context(database, today, seeds.random("ids"))
        self.policy = domain.policy.replace("{today}", f"{today:%A, %B} {today.day}, {today.year}")
        self.environment = database.environment
        self.tools = [*(tool.info for tool in domain.tools), *domain.declared]
        self.mocks = MockServer(mocks or {})
        self._declared = {tool.name: tool for tool in domain.declared}
        self._tools = {tool.name: tool for tool in domain.tools}
        try:
            for table in database.tables.values():
                if not table.key:
                    raise InputError(f"{domain.name}: the table '{table.name}' needs a primary key")
            load_rows(database, rows)
        except BaseException:
            database.close()
            raise
        self._seen = snapshot(database, domain.timestamps)

    def call(self, name: str, arguments: dict[str, Any]) -> Any:
        if declared := self._declared.get(name):
            for argument in declared.parameters.get("required", ()):
                if argument not in arguments:
                    return {"error": f"the argument '{argument}' is missing"}
        if declared or self.mocks.peek(name, arguments):
            return self.mocks.answer(name, arguments)
        if name not in self._tools:
            return {"error": f"there is no tool '{name}'{did_you_mean(name, self._tools)}"}
        try:
            with self.context.db.transaction():
                result = self._tools[name](self.context, arguments)
                if len(to_json(result)) > MAX_RESULT_BYTES:
                    raise Refusal(f"the result is over the limit of {MAX_RESULT_BYTES:,} bytes")
                return to_jsonable_python(result)
        except Refusal as refusal:
            return {"error": str(refusal)}

    def changes(self) -> list[Change]:
        if not self.context.db.was_written():
            return []
        before, self._seen = self._seen, snapshot(self.context.db, self.domain.timestamps)
        return deepcopy(diff(before, self._seen))

    def checks(self, log: Log) -> list[WorldCheck]:
        return self.domain.checks(log) if self.domain.checks else []

    def close(self) -> None:
        self.context.db.close()
